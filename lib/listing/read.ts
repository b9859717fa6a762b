import { errorAt, userError, wrapError } from '@/lib/base/errors';
import { findJsonValues, stripDecoration } from '@/lib/base/noisy-text';
import { NewerFormatError, parseJson } from '@/lib/base/parse';
import type { Catalog } from '@/lib/catalog/catalog';
import { inputText } from '@/lib/i18n/input';
import { listingText } from '@/lib/i18n/listing';
import type { Source } from '@/lib/source/source';
import { parseYaml, splitDocuments } from '@/lib/yaml/parse';
import type { Evidence } from './evidence';
import { evidenceInJson } from './from-json';
import { evidenceInText } from './from-text';
import { sourceFromEvidence } from './source';

const YAML_KIND = /^[ \t-]*kind:\s*["']?(CustomResourceDefinition|APIResourceList|APIGroup)/m;

function evidenceInYaml(text: string): Evidence[] {
  return [...splitDocuments({ text, line: 1 })].flatMap((document) => {
    if (!YAML_KIND.test(document.text)) return [];
    // A prompt or a warning may stand above the first key, or below the last.
    const parsed = parseYaml(document.text.replace(/^(?![\s#-]|["']?[a-z]\w*["']?:(\s|$)).+/gm, ''));
    if ('fault' in parsed) throw userError(listingText, (t) => t.badYaml(document.line + parsed.fault.line));
    return parsed.values.flatMap((value) => evidenceInJson(value));
  });
}

function evidenceIn(original: string): Evidence[] {
  const text = stripDecoration(original);
  if (YAML_KIND.test(text)) return evidenceInYaml(text);
  const evidence: Evidence[] = [];
  let [rest, from] = ['', 0];
  for (const { start, end } of findJsonValues(text)) {
    evidence.push(...evidenceInJson(parseJson(text.slice(start, end))));
    rest += text.slice(from, start);
    from = end ?? text.length;
  }
  return [...evidence, ...evidenceInText(rest + text.slice(from))];
}

export interface SavedFile {
  name: string;
  text: string;
}

/** One source from files as people save them: discovery JSON, kubectl's listings, swagger, CRDs or a snapshot. */
export function readListing(files: readonly SavedFile[], name: string, catalog: Catalog): Source {
  const evidence = files.flatMap((file) => {
    try {
      if (!file.text.trim()) throw userError(inputText, (t) => t.empty);
      if (/^\s*<(!doctype|html)/i.test(file.text)) throw userError(inputText, (t) => t.htmlNotJson);
      const found = evidenceIn(file.text);
      if (found.length === 0) throw userError(listingText, (t) => t.unrecognised);
      return found;
    } catch (error) {
      const isDamagedSnapshot = file.text.includes('"kubedelta-snapshot"') && !(error instanceof NewerFormatError);
      throw isDamagedSnapshot
        ? wrapError(inputText, errorAt(file.name, error), (t, why) => t.damagedSnapshot(why))
        : errorAt(file.name, error);
    }
  });
  return sourceFromEvidence(evidence, name, catalog);
}
