import type { Lang } from '@/lib/i18n/lang';
import { supportText } from '@/lib/i18n/support';
import {
  STALE_AFTER_DAYS,
  daysBetween,
  supportOn,
  type Calendar,
  type Provider,
  type Support,
} from '@/lib/support/calendar';
import { allowedLag, type SkewViolation } from '@/lib/support/skew';

/** A calendar as one reader sees it on one day. */
export interface SupportView {
  calendar: Calendar;
  provider: Provider;
  today: string;
}

export function supportWords(support: Support, lang: Lang): string {
  const t = supportText[lang];
  switch (support.status) {
    case 'supported':
      return t.supported(
        t.phases[support.phase],
        support.phase === 'standard' ? null : support.since,
        support.until ?? '',
      );
    case 'unknown':
      return support.lapsed ? t.lapsed(support.lapsed) : t.unknown;
    default:
      return t[support.status](support.date);
  }
}

export function supportLine({ calendar, provider, today }: SupportView, release: string, lang: Lang): string {
  return `${supportText[lang].providers[provider]} ${release}: ${supportWords(supportOn(calendar, provider, release, today), lang)}`;
}

/** A phrase with code marks, if the calendar is old. */
export function staleWords({ calendar, provider, today }: SupportView, lang: Lang): string | undefined {
  const age = daysBetween(calendar.providers[provider]?.asOf ?? today, today);
  return age > STALE_AFTER_DAYS ? supportText[lang].stale(age) : undefined;
}

export function skewWords({ skew, count, release, controlPlane }: SkewViolation, lang: Lang): string {
  const t = supportText[lang];
  return skew === 'too-old'
    ? t.tooOld(count, release, controlPlane, allowedLag(release))
    : t.tooNew(count, release, controlPlane);
}
