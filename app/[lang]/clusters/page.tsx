import { pageMetadata } from '../page-meta';

export const generateMetadata = pageMetadata('clusters');
export { ClustersPage as default } from '@/components/clusters/clusters-page';
