import { metadataOf } from '../page-meta';

export const generateMetadata = metadataOf('clusters');
export { ClustersPage as default } from '@/components/clusters/clusters-page';
