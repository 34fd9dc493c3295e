import { join } from 'node:path';
import { expect, test } from 'vitest';
import records from '../../../data/crates.json' with { type: 'json' };
import releases from '../../../data/releases.json' with { type: 'json' };
import { indexPath, newestRelease } from '../../../runner/checks/registry-index.ts';
import { checkReleases } from '../../../src/run/facts-schema.ts';

const HEADER = '\x03\x02\0\0\0etag: "1"\0';
const release = (vers, pubtime, yanked = false) => ({ name: 'demo', vers, yanked, pubtime });
const cache = (...lines) =>
  Buffer.from(HEADER + lines.map((line) => `${line.vers}\0${JSON.stringify(line)}\0`).join(''));

test('the newest release goes by date, not by version or place, and is not yanked', () => {
  const index = cache(
    release('1.0.0', '2020-01-01T10:00:00Z'),
    release('1.0.1', '2023-05-06T23:59:59Z'),
    release('2.0.0', '2022-01-01T10:00:00Z'),
    release('2.0.1', '2024-01-01T10:00:00Z', true),
  );
  expect(newestRelease('demo', index)).toEqual({
    crate: 'demo',
    version: '1.0.1',
    date: '2023-05-06',
  });
});

test('a line that has ended does not count what later took its name', () => {
  const index = cache(
    release('3.7.2', '2025-03-10T10:00:00Z'),
    release('4.0.0-beta1', '2025-06-01T10:00:00Z'),
    release('4.1.0', '2026-01-01T10:00:00Z'),
  );
  expect(newestRelease('demo', index, '4.0.0')).toMatchObject({ below: '4.0.0', version: '3.7.2' });
});

test.each([
  [cache(release('1.0.0', undefined)), 'no pubtime for demo 1.0.0'],
  [cache(release('1.0.0', 'yesterday')), 'At [0].pubtime'],
  [cache(release('1.0.0', '2020-01-01T10:00:00Z', true)), 'no release that is not yanked'],
  [Buffer.from(`${HEADER}1.0.0\0{"vers":`), 'cache of demo cannot be used'],
  [Buffer.from([4]), 'not of version 3'],
])('an index that gives no date is refused with the cause: %#', (index, message) => {
  expect(() => newestRelease('demo', index)).toThrow(message);
});

test('a crate is looked for where the index keeps it', () => {
  expect(['a', 'ab', 'ron', 'Postcard'].map(indexPath)).toEqual(
    ['1/a', '2/ab', '3/r/ron', 'po/st/postcard'].map((path) => join(path)),
  );
});

test('the committed file is valid and has every published crate', () => {
  checkReleases(releases);
  const published = records.filter(({ checked }) => checked.length > 0).map(({ crate }) => crate);
  expect(new Set(releases.crates.map(({ crate }) => crate))).toEqual(new Set(published));
});

test('a bad date or a repeated crate is refused with its place', () => {
  const [first] = releases.crates;
  const check = (crates) => () => checkReleases({ ...releases, crates });
  expect(check([{ ...first, date: '2023' }])).toThrow('At crates[0].date');
  expect(check([first, first])).toThrow('At crates[1]');
});
