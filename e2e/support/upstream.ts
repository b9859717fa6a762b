import { Upstream } from '@/scripts/data/upstream';

if (!process.env.KUBEDELTA_UPSTREAM) throw new Error('Run these tests with "npm run verify:data -- DIR".');
export const upstream = new Upstream(process.env.KUBEDELTA_UPSTREAM);
