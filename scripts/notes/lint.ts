import { readFileSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { readAuthoredNotes } from './authored';
import { noteFaults, restatementFaults } from './rules';

interface Original { pr_number: number; text: string; do_not_publish?: boolean; action_required?: boolean; kinds?: string[]; sigs?: string[] }

const { values, positionals } = parseArgs({ options: { upstream: { type: 'string' } }, allowPositionals: true });
const releases = positionals.length ? positionals : readdirSync('data/authored/notes').map((f) => f.replace('.yaml', ''));
let count = 0;
for (const release of releases) {
  const notes = readAuthoredNotes(release);
  const faults = notes.flatMap((note) => noteFaults(note).map((fault) => `${note.pr}: ${fault}`));
  faults.push(...notes.filter((n, i) => notes.findIndex((o) => o.pr === n.pr) < i).map((n) => `${n.pr}: written twice`));
  if (values.upstream) {
    const file = gunzipSync(readFileSync(`${values.upstream}/release-notes/${release}.0.json.gz`)).toString();
    const originals = Object.values(JSON.parse(file) as Record<string, Original>).filter((n) => !n.do_not_publish);
    const minor = Number(release.slice(2));
    for (const note of notes) {
      const original = originals.find((o) => o.pr_number === note.pr);
      faults.push(...(original ? restatementFaults(note, original.text) : ['not a published note']).map((f) => `${note.pr}: ${f}`));
    }
    const missing = originals.filter((o) => !notes.some((n) => n.pr === o.pr_number) &&
      (minor >= 35 || o.action_required || o.kinds?.includes('deprecation') || (minor >= 27 && o.sigs?.includes('network'))));
    if (missing.length) faults.push(`missing: ${missing.map((o) => o.pr_number).join(' ')}`);
  }
  for (const fault of faults) console.error(`${release} ${fault}`);
  console.log(`${release}: ${notes.length} notes, ${faults.length} faults`);
  count += faults.length;
}
process.exitCode = count ? 1 : 0;
