import { describe, expect, test } from 'vitest';
import { BadFileError } from '../../../src/run/problems.ts';
import { committedRun, fixture, readRun, RUN_IDS } from '../support/runs.ts';
import { withValue } from '../support/with-value.ts';

const text = fixture('run-version-1.json');
const read = (content: string) => readRun(content, 'run.json');

test('a version 1 file still opens, and loses nothing', () => {
  expect(read(text)).toEqual({ ...JSON.parse(text), version: 3 });
});

test('a byte order mark and CRLF change nothing', () => {
  expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual({
    ...JSON.parse(text),
    version: 3,
  });
});

test.each([
  ['2026-01-02T03:04:05+00:00', '2026-01-02T03:04:05Z'],
  ['2026-01-02T03:04:05+05:30', '2026-01-01T21:34:05Z'],
  ['2026-01-02 03:04:05Z', '2026-01-02T03:04:05Z'],
  ['2026-01-02 03:04:05-0100', '2026-01-02T04:04:05Z'],
  ['2026-01-02', '2026-01-02'],
])('the date %s is kept as %s', (date, utc) => {
  expect(read(withValue(text, 'date', date)).date).toBe(utc);
});

test.each(RUN_IDS)('the committed run %s opens and is dated', (id) => {
  expect(committedRun(id).date).toMatch(/^20\d\d-/);
});

test.each([
  ['empty', ' \n', /^It is empty/],
  ['cut short', text.slice(0, 300), /^It is not valid JSON/],
  ['with a stray comma', '{\n"a": 1,\n}', /^It is not valid JSON.*line 3/],
  ['in a code fence', '```\n{}\n```', /^It is not valid JSON[^\n]*$/],
  ['of other JSON', '[1]', /not benchmark results/],
  ['of null', 'null', /not benchmark results/],
  ['of a later version', withValue(text, 'version', 4), /version 4 .*Update Wirerate/],
])('a file %s is refused with the cause', (_, content, message) => {
  expect(() => read(content)).toThrow(BadFileError);
  expect(() => read(content)).toThrow(message);
});

describe('a bad value is refused with its path and what was expected', () => {
  const figures = 'datasets[0].rows[0].figures';
  test.each([
    ['date', '2026-02-30', 'expected 2025-06-26 or'],
    ['date', '2026-01-02 03:04:05', 'expected 2025-06-26 or'],
    ['source.url', 'javascript:alert(1)', 'expected an http or https address'],
    ['coverage', 'most', 'expected one of "full"'],
    ['entries[0].name', '', '>=1 characters'],
    ['entries[1]', { name: 'alpha', crate: 'a' }, 'expected no repeat of item 0'],
    ['entries[0]', { name: 'alpha', crate: 'a', verison: '1' }, '"verison"'],
    ['codecs[0].id', 'none', 'neither "none" nor a measurement'],
    ['datasets[0].messages', 0, '>0'],
    ['datasets[0].rows[0].entry', 'gamma', 'listed in entries, received "gamma"'],
    ['datasets[0].gaps[0].entry', 'gamma', 'listed in entries'],
    [`${figures}[0].value`, '1000', 'expected number'],
    [`${figures}[0].value`, -1, '>=0'],
    [`${figures}[0].unit`, 'bytes', 'expected "ns" for serialize'],
    [`${figures}[0].low`, 1001, 'at most the value, 1000'],
    [`${figures}[0].high`, 999, 'at least the value, 1000'],
    [`${figures}[0].high`, undefined, 'both low and high'],
    [`${figures}[2].validation`, undefined, '"unknown" for deserialize'],
    [`${figures}[3].value`, 0, 'a number above 0'],
    [`${figures}[4].measurement`, 'zstd', 'to be listed in codecs'],
    [`${figures}[4]`, { measurement: 'size', value: 1, unit: 'bytes' }, 'no repeat of item 3'],
  ])('%s = %j', (path, value, expectation) => {
    const reading = () => read(withValue(text, path, value));
    expect(reading).toThrow(`At ${path}: `);
    expect(reading).toThrow(expectation);
  });

  test('many problems are counted, not all listed', () => {
    expect(() => read(withValue(text, 'notes', Array(8).fill(1)))).toThrow(/\nand 3 more$/);
  });
});
