import { metadataOf } from '../page-meta';

export const generateMetadata = metadataOf('gates');
export { GatesPage as default } from '@/components/gates/gates-page';
