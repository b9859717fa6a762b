import { pageMetadata } from '../page-meta';

export const generateMetadata = pageMetadata('gates');
export { GatesPage as default } from '@/components/gates/gates-page';
