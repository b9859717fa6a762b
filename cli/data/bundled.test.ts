import { expect, test } from 'vitest';
import { sourceSchema } from '@/lib/source/source';
import { bundledCatalog } from './bundled';

test.each(bundledCatalog())('the catalog of $name is a valid source as it stands', (release) => {
  expect(sourceSchema.parse(release)).toStrictEqual(release);
});
