import { release } from './catalog';
import { clusterOf, snapshotOf } from './sources';

/** The environment of a CLI whose clock stands at noon of `day`. */
export function onDay(day) {
  const clock = `const Real = Date; globalThis.Date = class extends Real {
    constructor(...given) { super(...(given.length ? given : ['${day}T12:00:00Z'])); } };`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(clock)}` };
}

/** The workspace file of a stock cluster. */
export const stockSnapshot = (name, version, more = {}) => ({
  [`.kubedelta/snapshots/${name}.json`]: snapshotOf(clusterOf(release(version), { name, ...more })),
});

export const commentFile = (name, head, body) => ({
  [`.kubedelta/comments/${name}.md`]: `---\n${head}\n---\n${body}\n`,
});

/** Invented dates, so that a refresh of the package's calendar changes no test. It outranks the package's by its date. */
export const calendarFile = (providers, asOf = '2090-01-01') => ({
  '.kubedelta/calendar.json': {
    format: 'kubedelta-calendar',
    formatVersion: 1,
    providers: Object.fromEntries(Object.entries(providers).map(([name, releases]) => [name, { asOf, releases }])),
  },
});
