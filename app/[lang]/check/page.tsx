import { metadataOf } from '../page-meta';

export const generateMetadata = metadataOf('check');
export { CheckPage as default } from '@/components/check/check-page';
