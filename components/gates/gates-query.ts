import { fileQuery } from '@/components/data/client';
import { gateDataSchema } from '@/lib/gates/gates';
import { DATA } from '@/lib/site/site';

export const gatesQuery = fileQuery(DATA.gates, gateDataSchema);
