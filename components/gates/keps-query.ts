import { fileQuery } from '@/components/data/client';
import { kepsSchema } from '@/lib/gates/features';
import { DATA } from '@/lib/site/site';

export const kepsQuery = fileQuery(DATA.keps, kepsSchema);
