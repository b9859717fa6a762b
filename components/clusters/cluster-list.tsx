import { parseAsString, useQueryState } from 'nuqs';
import { memo, useMemo, type ReactNode } from 'react';
import { useBasics } from '@/components/data/with-basics';
import { useLang, useText } from '@/components/shell/lang';
import { SupportLine } from '@/components/support/support-lines';
import { useSupport } from '@/components/support/use-support';
import { Badge } from '@/components/ui/badge';
import { Checkbox, SearchField, Toolbar } from '@/components/ui/fields';
import { Paged } from '@/components/ui/paged';
import { Section } from '@/components/ui/section';
import { useNow } from '@/components/ui/use-now';
import { LOSS_TYPES, driftOf, lossesOf } from '@/lib/fleet/cluster';
import { clustersPageText } from '@/lib/i18n/clusters-page';
import { fleetText } from '@/lib/i18n/fleet';
import type { Lang } from '@/lib/i18n/lang';
import { supportText } from '@/lib/i18n/support';
import { driftWords, gapSummary, lossWords } from '@/lib/report/fleet';
import { skewWords } from '@/lib/report/support';
import type { Source } from '@/lib/source/source';
import { vendorOf } from '@/lib/source/vendor';
import { providerOfVendor } from '@/lib/support/calendar';
import { skewViolations } from '@/lib/support/skew';
import { ClusterDetails } from './cluster-details';
import type { Selection } from './use-cluster-selection';

const PAGE_SIZE = 10;

function ageOf(capturedAt: string | undefined, now: Date, lang: Lang): string {
  const minutes = Math.min(0, (Date.parse(capturedAt ?? '') - now.getTime()) / 60_000);
  if (Number.isNaN(minutes)) return fleetText[lang].unknown;
  const [amount, unit] =
    minutes > -60
      ? [minutes, 'minute' as const]
      : minutes > -2880
        ? [minutes / 60, 'hour' as const]
        : [minutes / 1440, 'day' as const];
  return new Intl.RelativeTimeFormat(lang).format(Math.trunc(amount) || -0, unit);
}

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-xs text-muted">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

const Summary = memo(function Summary({
  source,
  target,
  open,
}: {
  source: Source;
  target: Source;
  open: boolean;
}): ReactNode {
  const [lang, t, now] = [useLang(), useText(fleetText), useNow()];
  const { catalog } = useBasics();
  const [drift, losses] = useMemo(
    () => [driftOf(catalog, source), lossesOf(catalog, source, target)],
    [catalog, source, target],
  );
  const support = useSupport(source);
  const [vendor, gaps] = [vendorOf(source.gitVersion), gapSummary(source, lang)];
  return (
    <>
      <dl className="grid flex-1 basis-[36rem] grid-cols-2 gap-x-4 gap-y-1 text-sm md:grid-cols-[3fr_4fr_2fr_3fr_3fr_2fr]">
        <Fact label={t.version}>
          {source.gitVersion ?? source.release ?? t.unknown} {vendor && <Badge tone="accent">{vendor}</Badge>}
        </Fact>
        <Fact label={supportText[lang].support}>
          {source.release ? (
            <SupportLine
              view={{ ...support, provider: providerOfVendor(vendor) ?? support.provider }}
              release={source.release}
            />
          ) : (
            t.unknown
          )}
        </Fact>
        <Fact label={t.age}>{ageOf(source.capturedAt, now, lang)}</Fact>
        <Fact label={t.gaps}>
          {gaps.length ? <span className="line-clamp-2 text-warn">{gaps.join('; ')}</span> : t.nothing}
        </Fact>
        <Fact label={t.drift}>{driftWords(drift, lang)}</Fact>
        <Fact label={t.loses(target.name)}>
          <span className={LOSS_TYPES.some((type) => losses[type].length) ? 'font-semibold text-bad' : undefined}>
            {lossWords(losses, lang)}
          </span>
        </Fact>
      </dl>
      {skewViolations(source).map((each) => (
        <p key={each.release} className="w-full text-sm text-bad">
          {skewWords(each, lang)}
        </p>
      ))}
      {open && (
        <div className="w-full">
          <ClusterDetails source={source} target={target} drift={drift} losses={losses} />
        </div>
      )}
    </>
  );
});

const findParser = parseAsString.withDefault('').withOptions({ history: 'replace' });

export function ClusterList({
  clusters,
  target,
  selection,
}: {
  clusters: readonly Source[];
  target: Source;
  selection: Selection;
}): ReactNode {
  const [t, page] = [useText(fleetText), useText(clustersPageText)];
  const [open, setOpen] = useQueryState('cluster', { history: 'replace' });
  const [find, setFind] = useQueryState('find', findParser);
  const shown = clusters.filter(({ name, gitVersion, release }) =>
    [name, gitVersion, release, vendorOf(gitVersion)].join(' ').toLowerCase().includes(find.trim().toLowerCase()),
  );
  const isSelected = (source: Source): boolean => selection.selected.includes(source);
  return (
    <Section id="clusters" title={t.title} count={clusters.length} tone="accent" overflow>
      <div className="px-4 pb-3">
        <Toolbar>
          {(clusters.length > PAGE_SIZE || find) && (
            <SearchField
              label={page.filterClusters}
              hint={page.filterHint}
              value={find}
              onChange={(text) => void setFind(text)}
            />
          )}
          <Checkbox
            label={page.selectAll}
            checked={shown.every(isSelected)}
            onChange={(on) => selection.set(shown, on)}
          />
        </Toolbar>
      </div>
      <Paged items={shown} size={PAGE_SIZE} reach={shown.findIndex(({ name }) => name === open)}>
        {(source) => (
          <li key={source.name} className="flex flex-wrap items-center gap-x-4">
            <div className="flex min-w-0 basis-64 items-center gap-3.5">
              <label className="-mx-3.5 grid size-11 shrink-0 cursor-pointer place-items-center">
                <input
                  type="checkbox"
                  className="size-4 accent-accent"
                  aria-label={page.select(source.name)}
                  checked={isSelected(source)}
                  onChange={({ target: box }) => selection.set([source], box.checked)}
                />
              </label>
              <button
                className="link min-h-11 min-w-11 text-left font-semibold wrap-anywhere"
                title={page.details(source.name)}
                aria-expanded={open === source.name}
                onClick={() => void setOpen(open === source.name ? null : source.name)}
              >
                {source.name}
              </button>
            </div>
            <Summary source={source} target={target} open={open === source.name} />
          </li>
        )}
      </Paged>
    </Section>
  );
}
