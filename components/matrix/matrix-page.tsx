'use client';

import { parseAsBoolean, useQueryState } from 'nuqs';
import { useMemo, type ReactNode } from 'react';
import { WithBasics } from '@/components/data/with-basics';
import { CopyBar } from '@/components/share/copy-bar';
import { useCopyActions } from '@/components/share/use-copy-actions';
import { useText } from '@/components/shell/lang';
import { RangePicker } from '@/components/sources/source-picker';
import { Checkbox, SearchBox, Select, Toolbar } from '@/components/ui/controls';
import { Empty } from '@/components/ui/notice';
import { ErrorCard } from '@/components/ui/ready';
import { PageTitle, Section } from '@/components/ui/section';
import { useChoice } from '@/components/ui/use-choice';
import { useSearch } from '@/components/ui/use-search';
import { buildMatrix, filterRows, isOptInOnly, type Matrix } from '@/lib/compare/matrix';
import { apiText } from '@/lib/i18n/api';
import { matrixText } from '@/lib/i18n/matrix';
import { supportText } from '@/lib/i18n/support';
import { STABILITIES } from '@/lib/source/api';
import { ApiMatrix } from './api-matrix';
import { DownloadCsv } from './download-csv';
import { ApiLegend } from './legend';
import { useReleaseColumns } from './use-release-columns';

function Tables({ matrix }: { matrix: Matrix }): ReactNode {
  const t = useText(matrixText);
  const [byDefault, optIn] = useMemo((): [Matrix, Matrix] => {
    const part = (optInOnly: boolean): Matrix => ({
      ...matrix,
      rows: matrix.rows.filter((row) => isOptInOnly(row) === optInOnly),
    });
    return [part(false), part(true)];
  }, [matrix]);
  const table = (id: string, title: string, part: Matrix, rowsAbove: number): ReactNode => (
    <Section id={id} title={title} count={part.rows.length}>
      {part.rows.length ? <ApiMatrix matrix={part} label={title} rowsAbove={rowsAbove} /> : <Empty>{t.noRows}</Empty>}
    </Section>
  );
  return (
    <>
      {table('default', t.byDefault, byDefault, 0)}
      {table('opt-in', t.optInOnly, optIn, byDefault.rows.length)}
    </>
  );
}

function ReleaseMatrix(): ReactNode {
  const [t, words, copy] = [useText(matrixText), useText(apiText), useCopyActions()];
  const support = useText(supportText);
  const { range, setRange, columns, error } = useReleaseColumns();
  const [search, setSearch] = useSearch();
  const [changesOnly, setChangesOnly] = useQueryState('changes', parseAsBoolean.withDefault(false));
  const stability = useChoice('stability', STABILITIES);
  const whole = useMemo(() => buildMatrix(columns), [columns]);
  const matrix = useMemo(
    () => ({ ...whole, rows: filterRows(whole.rows, { search, changesOnly, stability: stability.value }) }),
    [whole, search, changesOnly, stability.value],
  );
  return (
    <>
      <Toolbar>
        <SearchBox label={t.search} hint={t.searchHint} value={search} onChange={setSearch} />
        <RangePicker range={range} onChange={setRange} releasesOnly />
        <Select
          label={t.stability}
          {...stability}
          options={STABILITIES.map((each) => [each, words.stabilities[each]])}
        />
        <Checkbox label={t.changesOnly} checked={changesOnly} onChange={(on) => void setChangesOnly(on)} />
        <CopyBar actions={[copy.link({ ...range })]}>
          <DownloadCsv matrix={matrix} />
        </CopyBar>
      </Toolbar>
      {stability.notice}
      {error ? (
        <ErrorCard error={error} />
      ) : (
        <>
          <div className="flex flex-wrap justify-between gap-2">
            <ApiLegend />
            <p className="text-xs text-muted">{support.band}</p>
          </div>
          <Tables matrix={matrix} />
        </>
      )}
    </>
  );
}

export function MatrixPage(): ReactNode {
  return (
    <>
      <PageTitle title={useText(apiText).matrixTitle}>{useText(matrixText).intro}</PageTitle>
      <WithBasics>
        <ReleaseMatrix />
      </WithBasics>
    </>
  );
}
