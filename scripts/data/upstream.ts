import { existsSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { readText } from '@/cli/files/read';
import { errorAt } from '@/lib/base/errors';
import { parseJson, parseWith } from '@/lib/base/parse';
import { releaseSpan } from '@/lib/base/release';
import { swaggerSchema, type Swagger } from '@/lib/catalog/swagger';
import { readKrelNotes } from '@/lib/notes/krel';
import type { UpstreamNote } from '@/lib/notes/note';

/** The folder of upstream's files. data/README.md lists what it holds. */
export class Upstream {
  readonly releases: string[];

  constructor(readonly folder: string) {
    const index = this.json('release-notes/index.json', z.array(z.object({ release: z.string() })));
    this.releases = releaseSpan(index[0]?.release ?? '', index.at(-1)?.release ?? '');
  }

  path(file: string): string {
    return path.join(this.folder, file);
  }

  json<T>(file: string, schema: z.ZodMiniType<T>): T {
    const text = readText(this.path(file));
    try {
      return parseWith(schema, parseJson(text));
    } catch (error) {
      throw errorAt(file, error);
    }
  }

  /** Before a release is tagged there is no swagger, only what was derived from its Go types. */
  isPreRelease(release: string): boolean {
    return existsSync(this.path(`openapi/${release}.derived-resources.json`));
  }

  swagger(release: string): Swagger {
    const files = ['', '.reassembled', '.derived-definitions'].map((form) => `openapi/${release}${form}.json.gz`);
    return this.json(files.find((file) => existsSync(this.path(file))) ?? `openapi/${release}.json.gz`, swaggerSchema);
  }

  notes(release: string): UpstreamNote[] {
    return readKrelNotes(this.json(`release-notes/${release}.0.json.gz`, z.unknown()));
  }

  notesAreDraft(release: string): boolean {
    const index = this.json('release-notes/index.json', z.array(z.object({ file: z.string(), status: z.string() })));
    return index.find(({ file }) => file === `${release}.0.json.gz`)?.status !== 'published';
  }
}
