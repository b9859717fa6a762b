import { metadataOf } from '../page-meta';

export const generateMetadata = metadataOf('plan');
export { PlanPage as default } from '@/components/plan/plan-page';
