import { withCatalogFacts, type Catalog } from '@/lib/catalog/catalog';
import { withPulledReleases } from '@/lib/catalog/pulled';
import type { Source } from '@/lib/source/source';
import { readPulledReleases } from '@/cli/workspace/pulled';
import { readSnapshots } from '@/cli/workspace/snapshots';
import type { Workspace } from '@/cli/workspace/workspace';
import { bundledCatalog } from './bundled';
import { lazy } from './lazy';

/** The package's data with a workspace laid over it, read as it is needed. */
export class Dataset {
  constructor(readonly workspace: Workspace) {}

  readonly catalog: () => Catalog = lazy(() =>
    withPulledReleases(bundledCatalog(), readPulledReleases(this.workspace)),
  );

  readonly snapshots: () => Source[] = lazy(() =>
    readSnapshots(this.workspace).map((snapshot) => withCatalogFacts(snapshot, this.catalog())),
  );
}
