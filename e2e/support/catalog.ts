import { bundledCatalog } from '@/cli/data/bundled';
import { requireRelease } from '@/lib/catalog/catalog';

export const catalog = bundledCatalog();
export const release = (name) => requireRelease(catalog, name);
export const names = (apis) => apis.map(({ apiVersion, resource }) => `${apiVersion} ${resource}`).sort();
