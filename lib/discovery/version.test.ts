import { expect, test } from 'vitest';
import { releaseOfServer } from './version';

test.each([
  [{ major: '1', minor: '29+', gitVersion: 'v1.29.4-eks-036c24b' }, '1.29'],
  [{ major: '', minor: '', gitVersion: 'v1.21.2+k3s1' }, '1.21'],
  [{ major: '1', minor: '34', emulationMajor: '1', emulationMinor: '32', gitVersion: 'v1.34.3' }, '1.32'],
  [{ gitVersion: 'v0.0.0-master+abcdef' }, null],
])('%j serves %s', (info, release) => expect(releaseOfServer(info)).toBe(release));
