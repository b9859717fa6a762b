import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { captureAll } from '@/scripts/data/capture';
import { GENERATED, generate } from '@/scripts/data/generate';
import { ROOT } from '../support/cli';
import { upstream } from '../support/upstream';

test('regeneration gives every file of data/generated, byte for byte, and no other', async () => {
  const files = generate(upstream, await captureAll(true));
  const at = (file) => path.join(ROOT, GENERATED, file);
  const stored = readdirSync(at('.'), { recursive: true }).filter((file) => statSync(at(file)).isFile());
  expect(stored.sort()).toEqual([...files.keys()].sort());
  expect(stored.filter((file) => !readFileSync(at(file)).equals(Buffer.from(files.get(file))))).toEqual([]);
});
