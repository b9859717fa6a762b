import { useMemo, type ReactNode } from 'react';
import { useLang, useText } from '@/components/shell/lang';
import { pageHref } from '@/components/shell/routes';
import { Identifier } from '@/components/ui/identifier';
import { MARKS, markOf, type Matrix, type MatrixRow } from '@/lib/compare/matrix';
import { apiText } from '@/lib/i18n/api';
import type { Lang } from '@/lib/i18n/lang';
import { matrixText } from '@/lib/i18n/matrix';
import { originWords } from '@/lib/report/api-words';
import { apiKey, groupOf, versionOf } from '@/lib/source/api';
import type { Source } from '@/lib/source/source';
import { CellDetails } from './cell-details';
import { Grid, type GridProps, type GridRow } from './grid';
import { useSelection } from './use-selection';

function toGridRow(matrix: Matrix, row: MatrixRow, lang: Lang): GridRow {
  const t = apiText[lang];
  const group = groupOf(row.apiVersion);
  return {
    key: apiKey(row),
    group: group || matrixText[lang].core,
    name: (
      <span className="flex items-center gap-x-2 max-md:flex-wrap">
        <Identifier name={row.kind} />{' '}
        <code className="text-muted md:ml-auto md:whitespace-nowrap">{versionOf(row.apiVersion)}</code>
        <a
          href={pageHref(lang, 'resource', { kind: row.kind, group })}
          tabIndex={-1}
          aria-label={matrixText[lang].openResource(row.kind)}
          className="w-6 shrink-0 text-center leading-6 text-accent max-md:hidden print:hidden"
        >
          ›
        </a>
      </span>
    ),
    cells: () =>
      row.cells.map(({ state }, column) => {
        const [mark, optIn] = [markOf(matrix, row, column), state === 'opt-in'];
        return {
          mark,
          optIn,
          glyph: MARKS[mark],
          label: optIn ? t.marks[mark] + t.separator + t.optIn : t.marks[mark],
        };
      }),
  };
}

/** With more columns than this, a narrow table leaves a release's origin to its tooltip and details. */
const ROOMY_COLUMNS = 5;

function ColumnHead({ source, crowded }: { source: Source; crowded: boolean }): ReactNode {
  const [lang, t] = [useLang(), useText(apiText)];
  return (
    <span title={`${source.name}: ${originWords(source, lang)}`} className="mx-auto block max-w-32">
      <span className="block truncate">{source.name}</span>{' '}
      <span
        className={`block text-[0.5625rem] font-normal whitespace-nowrap text-muted ${crowded && source.type === 'release' ? '@max-4xl:sr-only' : ''}`}
      >
        {source.type === 'release' ? t.origins[source.origin] : (source.release ?? t.origins[source.origin])}
      </span>
    </span>
  );
}

export function useApiGrid(matrix: Matrix, label: string): GridProps {
  const [lang, t] = [useLang(), useText(matrixText)];
  return {
    ...useSelection(),
    label,
    corner: t.api,
    rows: useMemo(() => matrix.rows.map((row) => toGridRow(matrix, row, lang)), [matrix, lang]),
    columns: matrix.columns.map((source) => ({
      key: source.name,
      head: <ColumnHead source={source} crowded={matrix.columns.length > ROOMY_COLUMNS} />,
    })),
    details: (row, column) => {
      const [api, source] = [matrix.rows[row], matrix.columns[column]];
      return api && source && <CellDetails api={api} source={source} mark={markOf(matrix, api, column)} />;
    },
  };
}

export function ApiMatrix({ matrix, label }: { matrix: Matrix; label: string }): ReactNode {
  return <Grid {...useApiGrid(matrix, label)} />;
}
