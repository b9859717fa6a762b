import { metadataOf } from './page-meta';

export const generateMetadata = metadataOf('upgrade');
export { UpgradePage as default } from '@/components/upgrade/upgrade-page';
