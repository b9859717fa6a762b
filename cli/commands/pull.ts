import { bundledCatalog } from '@/cli/data/bundled';
import { upstreamAddresses, type Addresses } from '@/cli/pull/addresses';
import { fetchCalendar } from '@/cli/pull/calendar';
import { fetchAndParse } from '@/cli/pull/fetch';
import { fullVersion, patchVersionsIn, readNotesFile, versionInName } from '@/cli/pull/notes';
import { warn } from '@/cli/terminal/output';
import { calendarEntry, readCalendar } from '@/cli/workspace/calendar';
import { notesEntry, releaseEntry } from '@/cli/workspace/pulled';
import { saveAll, type Entry } from '@/cli/workspace/save';
import { unique, uniqueBy } from '@/lib/base/collections';
import { UserError } from '@/lib/base/errors';
import { parseJson, parseWith } from '@/lib/base/parse';
import { compareReleases, parseRelease } from '@/lib/base/release';
import { findRelease, type Catalog } from '@/lib/catalog/catalog';
import { releaseFromSwagger, withPulledReleases } from '@/lib/catalog/pulled';
import { swaggerSchema } from '@/lib/catalog/swagger';
import { PROVIDERS } from '@/lib/support/calendar';
import { openDataset, type CommonFlags } from './session';

export interface PullFlags extends CommonFlags {
  notes?: string;
  openapi?: string;
  calendar?: string | true;
  mirror?: string;
  patches?: boolean;
  timeout: number;
}

interface Pulled {
  entry: Entry;
  summary: string;
}

const releaseOf = (version: string): string => version.slice(0, version.lastIndexOf('.'));

async function pullReleases(
  versions: readonly string[],
  known: Catalog,
  flags: PullFlags,
  upstream?: Addresses,
): Promise<Pulled[]> {
  if (flags.openapi && unique(versions.map(releaseOf)).length !== 1)
    throw new UserError('--openapi needs exactly one release: kubedelta pull 1.38 --openapi FILE.');
  const pulled: Pulled[] = [];
  let catalog = known;
  for (const version of uniqueBy(versions, releaseOf).sort(compareReleases)) {
    const name = releaseOf(version);
    const present = findRelease(catalog, name);
    const location =
      flags.openapi ?? (!present || present.origin === 'pre-release' ? upstream?.swagger(version) : undefined);
    if (!location) {
      if (!present)
        warn(`${name} is not in the catalog, so its notes stay out of sight until you add it with --openapi.`);
      continue;
    }
    const swagger = await fetchAndParse(location, flags.timeout, (text) => parseWith(swaggerSchema, parseJson(text)));
    const release = releaseFromSwagger(name, swagger, catalog);
    const stated = parseRelease(swagger.info?.version ?? '');
    if (stated && stated !== name) warn(`The swagger file says that it is of ${stated}, not ${name}.`);
    if (release.coverage === 'partial')
      warn(`The swagger file lacks many stable APIs, so what it leaves out is unknown in ${name}.`);
    if (findRelease(withPulledReleases(bundledCatalog(), [release]), name) !== release)
      warn(`The package's own data for ${name} stays in use.`);
    catalog = withPulledReleases(catalog, [release]);
    pulled.push({ entry: releaseEntry(release), summary: `${name}: ${release.resources.length} APIs` });
  }
  return pulled;
}

async function pullNotes(versions: readonly string[], flags: PullFlags, upstream?: Addresses): Promise<Pulled[]> {
  const read = async (location: string, wanted: readonly string[]): Promise<Pulled[]> => {
    const options = { versions: wanted, patches: flags.patches ?? false, fallback: versionInName(location) };
    const found = await fetchAndParse(location, flags.timeout, (text) => readNotesFile(text, options));
    return [...found].map(([version, notes]) => ({
      entry: notesEntry(version, notes),
      summary: `${version}: ${notes.length} notes`,
    }));
  };
  if (flags.notes) return read(flags.notes, versions);
  if (!upstream) return [];
  const patchesIn = (index: string): string[] =>
    versions.flatMap((version) => patchVersionsIn(index, releaseOf(version)));
  const patches = flags.patches ? await fetchAndParse(upstream.notesIndex, flags.timeout, patchesIn) : [];
  const pulled: Pulled[] = [];
  for (const version of unique([...versions, ...patches]))
    pulled.push(...(await read(upstream.notes(version), [version])));
  return pulled;
}

export async function runPull(releases: string[], flags: PullFlags): Promise<void> {
  const dataset = openDataset(flags);
  const catalog = dataset.catalog();
  // In `pull --calendar 1.38`, the release is not the calendar's file.
  const swallowed = typeof flags.calendar === 'string' && parseRelease(flags.calendar) ? [flags.calendar] : [];
  const calendarAt = typeof flags.calendar === 'string' && swallowed.length === 0 ? flags.calendar : undefined;
  const versions = unique([...releases, ...swallowed].map(fullVersion));
  if ([flags.notes, flags.openapi, flags.mirror, calendarAt].includes(''))
    throw new UserError('--notes, --openapi, --calendar and --mirror cannot be empty.');
  if (versions.length === 0 && !flags.notes && !flags.openapi && !flags.calendar)
    throw new UserError('Name what to pull: a release such as 1.33, --notes FILE or --calendar.');
  const tooOld = versions.find((version) => compareReleases(version, catalog[0]?.name ?? '') < 0);
  if (tooOld)
    throw new UserError(
      `${releaseOf(tooOld)} is older than ${catalog[0]?.name}, the oldest release that kubedelta supports.`,
    );

  // Whoever names a source of their own has ruled the public addresses out, for every part.
  const upstream =
    flags.mirror || !(flags.notes || flags.openapi || calendarAt) ? upstreamAddresses(flags.mirror) : undefined;
  const calendarFrom = flags.calendar && (calendarAt ?? upstream);
  if (flags.calendar && !calendarFrom)
    throw new UserError('Beside --notes or --openapi, --calendar needs a file or address of its own, or --mirror.');
  const pulled = [
    ...(await pullReleases(versions, catalog, flags, upstream)),
    ...(await pullNotes(versions, flags, upstream)),
  ];
  if (calendarFrom) {
    const calendar = await fetchCalendar(calendarFrom, readCalendar(dataset.workspace, true), flags.timeout);
    for (const provider of PROVIDERS) {
      const [fetched, known] = [calendar, dataset.calendar()].map(({ providers }) => providers[provider]?.asOf);
      if (fetched && known && fetched < known)
        warn(`The dates for ${provider} are of ${fetched}, so those of ${known} stay in use.`);
    }
    pulled.push({
      entry: calendarEntry(calendar),
      summary: `support dates of ${Object.keys(calendar.providers).join(', ')}`,
    });
  }
  await saveAll(
    dataset.workspace,
    pulled.map(({ entry }) => entry),
  );
  for (const { entry, summary } of pulled) process.stdout.write(`${summary} → ${dataset.workspace.path(entry[0])}\n`);
}
