import { metadataOf } from '../page-meta';

export const generateMetadata = metadataOf('matrix');
export { MatrixPage as default } from '@/components/matrix/matrix-page';
