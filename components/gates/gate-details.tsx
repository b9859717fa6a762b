import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { NotesNaming } from '@/components/notes/notes-naming';
import { useLang, useText } from '@/components/shell/lang';
import { Facts } from '@/components/ui/facts';
import { own } from '@/lib/base/collections';
import { gateAt, gateRemovedIn, type GateData } from '@/lib/gates/gates';
import { gatesText } from '@/lib/i18n/gates';
import { notesPageText } from '@/lib/i18n/notes-page';
import { gateStateWords } from '@/lib/report/gates';
import { kepsQuery } from './keps-query';
import { KepLink } from './links';

export function GateDetails({ data, name }: { data: GateData; name: string }): ReactNode {
  const [lang, t, notes] = [useLang(), useText(gatesText), useText(notesPageText)];
  const { kep, runs = [] } = own(data.gates, name) ?? {};
  const title = useQuery(kepsQuery).data?.keps.find(({ number }) => number === kep)?.title;
  const removedIn = gateRemovedIn(data, name);
  const lived = data.releases.filter((release) => release === removedIn || gateAt(data, name, release));
  return (
    <div className="grid gap-3">
      <p>
        <code className="font-semibold">{name}</code> <KepLink number={kep} /> <span lang="en">{title}</span>
      </p>
      <Facts
        facts={[
          ...runs.map(
            ([from, until]) =>
              [
                from === until ? from : `${from}–${until ?? ''}`,
                gateStateWords(gateAt(data, name, from), lang),
              ] as const,
          ),
          [removedIn ?? '', removedIn && t.changes.removed],
        ]}
      />
      <NotesNaming name={name} releases={lived} title={notes.naming(name)} />
    </div>
  );
}
