'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { UsageNotice } from '@/components/check/usage';
import { load } from '@/components/data/client';
import { WithBasics, useBasics } from '@/components/data/with-basics';
import { useNotesLang } from '@/components/notes/use-notes-lang';
import { CopyBar } from '@/components/share/copy-bar';
import { useCopyActions } from '@/components/share/use-copy-actions';
import { useLang, useText } from '@/components/shell/lang';
import { RangePicker } from '@/components/sources/source-picker';
import { useRange } from '@/components/sources/use-range';
import { useSupport } from '@/components/support/use-support';
import { Toolbar } from '@/components/ui/controls';
import { Ready } from '@/components/ui/ready';
import { useChoice } from '@/components/ui/use-choice';
import { upgradeText } from '@/lib/i18n/upgrade';
import { isManaged } from '@/lib/support/calendar';
import { UpgradeApis } from './upgrade-apis';
import { UpgradeDetails } from './upgrade-details';
import { UpgradeNotes } from './upgrade-notes';
import { beforeNotes, upgradeQuery, useComparison } from './upgrade-query';
import { Verdict } from './verdict';

function UpgradeView(): ReactNode {
  const [lang, t, copy] = [useLang(), useText(upgradeText), useCopyActions()];
  const { site } = useBasics();
  const [range, setRange] = useRange();
  const notesLang = useNotesLang();
  const sig = useChoice('sig', site.sigs);
  const wanted = upgradeQuery(range, notesLang.value);
  const query = useQuery({ ...wanted, placeholderData: keepPreviousData });
  // On a change of range the APIs are drawn at once, and the notes follow. A first load waits for both, so nothing shifts.
  const compared = useComparison(range, query.isPlaceholderData);
  const support = useSupport((compared ?? query.data?.upgrade)?.from);
  const managed = isManaged(support.provider);
  const style = { lang, notesLang: notesLang.value, comments: site.comments, provider: support.provider };
  const actions = [
    copy.link({ ...range }, [range.from, range.to]),
    copy.markdown(async () => {
      const { upgradeArticle } = await import('@/lib/report/article');
      return upgradeArticle({ ...(await load(wanted)), filter: { sig: sig.value, managed }, style });
    }),
    copy.command('diff', range.from, range.to),
  ];
  return (
    <>
      <h1 className="text-2xl font-semibold wrap-anywhere">{t.title(range.from, range.to)}</h1>
      <Toolbar>
        <RangePicker range={range} onChange={setRange} />
        {support.select}
        <CopyBar actions={actions} />
      </Toolbar>
      <UsageNotice />
      {sig.notice}
      {support.notice}
      {notesLang.notice}
      <Ready query={query}>
        {(loaded) => {
          const isAhead = compared !== undefined && compared !== loaded.upgrade;
          const shown = isAhead ? beforeNotes(compared) : loaded;
          return (
            <div
              aria-busy={query.isPlaceholderData && !compared}
              className="stale-fades flex flex-col gap-4 print:block print:space-y-4"
            >
              <Verdict {...shown} support={support} busy={isAhead} />
              <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2 print:block print:space-y-4">
                <UpgradeApis upgrade={shown.upgrade}>
                  <UpgradeDetails {...shown} support={support} />
                </UpgradeApis>
                <UpgradeNotes
                  {...loaded}
                  busy={query.isPlaceholderData && compared !== undefined}
                  sig={sig}
                  managed={managed}
                />
              </div>
            </div>
          );
        }}
      </Ready>
    </>
  );
}

export function UpgradePage(): ReactNode {
  return (
    <WithBasics>
      <UpgradeView />
    </WithBasics>
  );
}
