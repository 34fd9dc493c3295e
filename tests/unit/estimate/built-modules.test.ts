import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse } from 'smol-toml';
import { expect, test } from 'vitest';
import { FOLDER, hashesNow, RECORD } from '../../../runner/wasm/sources.ts';
import { CALIBRATION } from '../../../src/estimate/times.ts';

function lockedIn(folder: string): string[] {
  const lock = parse(readFileSync(join(folder, 'Cargo.lock'), 'utf8'));
  const packages = lock.package as { name: string; version: string; source?: string }[];
  return packages.flatMap(({ name, version, source }) => (source ? `${name} ${version}` : []));
}
const ofRunner = lockedIn(join(FOLDER, '..'));

test('the modules were built from today’s sources; if not, `npm run wasm`', () => {
  const { sha256 } = JSON.parse(readFileSync(RECORD, 'utf8')) as { sha256: unknown };
  expect(hashesNow()).toEqual(sha256);
});

test('every crate in the modules has the runner’s version', () => {
  const own = lockedIn(FOLDER);
  expect(own).toContainEqual(expect.stringMatching(/^zstd-sys /));
  expect(own.filter((it) => !ofRunner.includes(it))).toEqual([]);
});

test('the times were calibrated on the runner’s versions; if not, `npm run calibrate`', () => {
  const named = [
    ...CALIBRATION.entries.map(({ crate, version }) => `${crate} ${version}`),
    ...CALIBRATION.codecs.map(({ description = '' }) => /\((.*)\)$/.exec(description)?.[1] ?? ''),
  ];
  expect(named.filter((it) => !ofRunner.includes(it))).toEqual([]);
});

test('the main module is at most 250 kB gzipped', () => {
  const { length } = gzipSync(readFileSync(join(FOLDER, 'built/sizes.wasm')));
  expect(length).toBeLessThanOrEqual(250_000);
});
