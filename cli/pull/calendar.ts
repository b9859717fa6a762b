import { statSync } from 'node:fs';
import path from 'node:path';
import { dayOf } from '@/lib/base/day';
import { parseJson } from '@/lib/base/parse';
import { mergeCalendars, type Calendar } from '@/lib/support/calendar';
import { PRODUCTS, readEndOfLife } from '@/lib/support/end-of-life';
import type { Addresses } from './addresses';
import { fetchAndParse, isAddress } from './fetch';

/** One file or address that the user names, or each product from upstream's addresses, laid over what is known. */
export async function fetchCalendar(
  from: string | Addresses,
  known: Calendar,
  timeoutSeconds: number,
): Promise<Calendar> {
  let calendar = known;
  for (const location of typeof from === 'string' ? [from] : Object.values(PRODUCTS).map(from.calendar)) {
    // A folder that mirrors the API holds each product as a file.
    const place = isAddress(location) ? location : location.replace(/\/$/, '');
    const fetched = (): string => dayOf(isAddress(place) || place === '-' ? new Date() : statSync(place).mtime);
    calendar = mergeCalendars(
      calendar,
      await fetchAndParse(place, timeoutSeconds, (text) =>
        readEndOfLife(parseJson(text), path.basename(place), fetched()),
      ),
    );
  }
  return calendar;
}
