import { pageMetadata } from '../page-meta';

export const generateMetadata = pageMetadata('matrix');
export { MatrixPage as default } from '@/components/matrix/matrix-page';
