import { metadataOf } from '../page-meta';

export const generateMetadata = metadataOf('resource');
export { ResourcePage as default } from '@/components/resource/resource-page';
