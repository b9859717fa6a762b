import { fileQuery } from '@/components/data/client';
import { fieldDataSchema } from '@/lib/schema/history';
import { DATA } from '@/lib/site/site';

export const fieldsQuery = fileQuery(DATA.fields, fieldDataSchema);
