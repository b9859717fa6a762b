import { isBuiltIn, type Catalog } from '@/lib/catalog/catalog';
import { buildMatrix, hasDifference, isOptInOnly, type Matrix, type MatrixRow } from '@/lib/compare/matrix';
import type { Source } from '@/lib/source/source';
import { commonVersions, type CommonVersion } from './common-versions';

export interface FleetComparison {
  /** The releases asked for, then the clusters. */
  matrix: Matrix;
  differing: MatrixRow[];
  common: CommonVersion[];
}

export function compareFleet(
  catalog: Catalog,
  releases: readonly string[],
  clusters: readonly Source[],
): FleetComparison {
  const matrix = buildMatrix([...catalog.filter(({ name }) => releases.includes(name)), ...clusters], false);
  const rows = matrix.rows.filter((row) => !isOptInOnly(row));
  // That a release lacks an add-on is no difference worth opening on.
  const first = matrix.columns.length - clusters.length;
  const differing = rows.filter((row) =>
    hasDifference(
      first && clusters.length > 1 && !isBuiltIn(catalog, row) ? { ...row, cells: row.cells.slice(first) } : row,
    ),
  );
  return { matrix: { ...matrix, rows }, differing, common: commonVersions(catalog, matrix) };
}
