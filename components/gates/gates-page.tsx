'use client';

import { useQuery } from '@tanstack/react-query';
import { parseAsBoolean, useQueryState } from 'nuqs';
import { useMemo, type ReactNode } from 'react';
import { WithBasics } from '@/components/data/with-basics';
import { Grid } from '@/components/matrix/grid';
import { markCell, type GridCell, type GridRow } from '@/components/matrix/grid-row';
import { Legend } from '@/components/matrix/legend';
import { useOpenCell } from '@/components/matrix/use-open-cell';
import { useReleaseColumns } from '@/components/matrix/use-release-columns';
import { isLarge } from '@/components/matrix/use-window';
import { CopyBar } from '@/components/share/copy-bar';
import { useCopyActions } from '@/components/share/use-copy-actions';
import { useLang, useText } from '@/components/shell/lang';
import { RangePicker } from '@/components/sources/source-picker';
import { Checkbox, SearchBox, Select, Toolbar } from '@/components/ui/controls';
import { Identifier } from '@/components/ui/identifier';
import { Empty } from '@/components/ui/notice';
import { ErrorCard, Ready } from '@/components/ui/ready';
import { PageTitle, Section } from '@/components/ui/section';
import { useChoice } from '@/components/ui/use-choice';
import { useSearch } from '@/components/ui/use-search';
import { MARKS } from '@/lib/compare/matrix';
import { STAGES, type GateData } from '@/lib/gates/gates';
import { gateMatrix, type GateRow } from '@/lib/gates/matrix';
import { apiText } from '@/lib/i18n/api';
import { gatesText } from '@/lib/i18n/gates';
import type { Lang } from '@/lib/i18n/lang';
import { matrixText } from '@/lib/i18n/matrix';
import { gateStateWords } from '@/lib/report/gates';
import { GateDetails } from './gate-details';
import { gatesQuery } from './gates-query';

const LOCK = '*';

function gateCell({ cells }: GateRow, column: number, lang: Lang): GridCell {
  const cell = cells[column] ?? 'unknown';
  if (typeof cell === 'string') return markCell(cell, apiText[lang].marks[cell]);
  return {
    mark: cell.stage,
    glyph: MARKS[cell.stage] + (cell.locked ? LOCK : ''),
    label: gateStateWords(cell, lang),
    optIn: !cell.default,
  };
}

function GateMatrix({ data }: { data: GateData }): ReactNode {
  const lang = useLang();
  const [t, words, api, copy] = [useText(gatesText), useText(matrixText), useText(apiText), useCopyActions()];
  const [search, setSearch] = useSearch();
  // A search, as from a link to one gate, looks in every release.
  const { range, setRange, columns, error } = useReleaseColumns(search ? Infinity : 8);
  const [changesOnly, setChangesOnly] = useQueryState('changes', parseAsBoolean.withDefault(false));
  const stage = useChoice('stage', STAGES);
  const selection = useOpenCell();
  const rows = useMemo(
    () =>
      gateMatrix(
        data,
        columns.map(({ name }) => name),
        { search, changesOnly, stage: stage.value },
      ).map((row): GridRow => ({
        key: row.name,
        name: () => (
          <span className="flex font-mono text-xs">
            <Identifier name={row.name} />
          </span>
        ),
        cell: (column) => gateCell(row, column, lang),
      })),
    [data, columns, search, changesOnly, stage.value, lang],
  );
  return (
    <>
      <Toolbar>
        <SearchBox label={words.search} hint={t.searchHint} value={search} onChange={setSearch} />
        <RangePicker range={range} onChange={setRange} releasesOnly />
        <Select label={t.stage} {...stage} options={STAGES.map((each) => [each, t.stages[each]])} />
        <Checkbox label={words.changesOnly} checked={changesOnly} onChange={(on) => void setChangesOnly(on)} />
        <CopyBar actions={[copy.link({ ...range })]} />
      </Toolbar>
      {stage.notice}
      <Legend
        entries={[
          ...STAGES.map((each) => markCell(each, t.stages[each])),
          ...(['removed', 'absent', 'unknown'] as const).map((each) => markCell(each, api.marks[each])),
          markCell('beta', api.optIn, { optIn: true }),
          markCell('stable', t.locked, { glyph: MARKS.stable + LOCK }),
        ]}
      />
      {error ? (
        <ErrorCard error={error} />
      ) : (
        <Section id="gates" title={t.title} count={rows.length}>
          {rows.length ? (
            <Grid
              key={String(isLarge(rows.length, columns.length))}
              {...selection}
              label={t.title}
              corner={t.gate}
              columns={columns.map(({ name }) => ({ key: name, head: name }))}
              rows={rows}
              windowed={isLarge(rows.length, columns.length)}
              details={(row) => <GateDetails data={data} name={rows[row]?.key ?? ''} />}
            />
          ) : (
            <Empty>{t.noGates}</Empty>
          )}
        </Section>
      )}
    </>
  );
}

export function GatesPage(): ReactNode {
  const t = useText(gatesText);
  const query = useQuery(gatesQuery);
  return (
    <>
      <PageTitle title={t.title}>{t.intro}</PageTitle>
      <WithBasics>
        <Ready query={query}>{(data) => <GateMatrix data={data} />}</Ready>
      </WithBasics>
    </>
  );
}
