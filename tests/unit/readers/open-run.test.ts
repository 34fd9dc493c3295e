import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openRun } from '../../../src/readers/open-run.ts';
import { BadFileError } from '../../../src/run/problems.ts';
import { writeRun } from '../../../src/run/write-run.ts';
import { figuresByName } from '../support/figures.ts';
import { fixture } from '../support/runs.ts';
import { withValue } from '../support/with-value.ts';

const JSON_FIXTURES = ['run-version-1.json', 'upstream.json', 'upstream-2023.json'];
const FIXTURES = [...JSON_FIXTURES, 'criterion.txt'];
const log = fixture('criterion.txt');
const open = (content: string | Uint8Array, name = 'results') =>
  openRun(Buffer.from(content), name);

test.each(FIXTURES)('%s is known by its content, in any encoding', (name) => {
  const text = fixture(name);
  const fromWindows = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(open(fromWindows, 'a.json')).toEqual(open(text, 'a.log'));
});

test.each([
  ['empty', '', 'It is empty'],
  ['only a byte order mark', '\uFEFF', 'It is empty'],
  ['prose', 'Dear Sam,\n', 'not benchmark results'],
  ['a web page', '<!DOCTYPE html><p>', 'web page'],
  ['JSON under a comment', '// mine\n{"datasets": {}}', 'starts with a comment'],
  ['gzip', gzipSync(log), 'gzip'],
  ['zip', 'PK\x03\x04', 'zip archive'],
  ['unknown bytes', Buffer.from([1, 200, 200]), 'not valid UTF-8'],
  ['JSON with a stray zero', '{"datasets":\0 {}}', 'not valid UTF-8'],
  ['a cargo log without benchmarks', 'running 0 tests\n', 'cargo, but it holds no measurements'],
  ['from libtest', 'test a ... bench: 5 ns/iter (+/- 1)\n', '=serialize'],
  ['from other benchmarks', 'fib 20 time: [1 ms 2 ms 3 ms]\n', '=serialize'],
  ['half a JSON', fixture('upstream.json').slice(0, 100), 'cut short'],
  ['over 20 MB', log.padEnd(20_000_001), 'larger than 20 MB'],
])('a file that is %s is refused with the cause', (_, content, cause) => {
  expect(() => open(content)).toThrow(BadFileError);
  expect(() => open(content)).toThrow(cause);
});

describe('a data set holds 1,000 entries and no more', () => {
  const names = (length: number) => Array.from({ length }, (_, index) => `e${index}`);
  const benches = { size: { Bytes: { primary: 1, variants: {} } } };
  const asLog = (count: number) =>
    names(count)
      .map((name) => `log/${name}/size 1\n`)
      .join('');
  const asUpstream = (count: number) => {
    const features = Object.fromEntries(names(count).map((name) => [name, { benches }]));
    return JSON.stringify({ datasets: { log: { features } } });
  };
  const asOwn = (count: number) => {
    const { run } = open(asLog(1));
    const rows = names(count).map((entry) => ({ ...run.datasets[0]?.rows[0], entry }));
    const entries = names(count).map((name) => ({ name, crate: name }));
    return JSON.stringify({ ...run, entries, datasets: [{ ...run.datasets[0], rows }] });
  };
  test.each([asLog, asUpstream, asOwn])('%o', (write) => {
    expect(open(write(1000)).run.entries).toHaveLength(1000);
    expect(() => open(write(1001))).toThrow('"log" has more than 1,000 entries');
  });
});

test.each([' ', 'a/', '1', '\x1b[', '\t', 'time: ', '(', '\r'])(
  'a very long line of %j is passed over',
  (piece) => {
    const { run } = open(`log/x/size ${piece.repeat(500_000)}!\n${log}`);
    expect(run.datasets).toEqual(open(log).run.datasets);
  },
);

test('a file with a great many bad values is refused at the first', () => {
  const content = withValue(fixture('run-version-1.json'), 'notes', Array(150_000).fill(1));
  expect(() => open(content)).toThrow(/^At notes\[0\]: [^\n]*$/);
});

describe('damaged input gives a sound run or a clear error', { timeout: 30_000 }, () => {
  const SEEDED = { seed: 20260102, numRuns: 300 };

  function openOrRefuse(content: string | Uint8Array) {
    try {
      return open(content).run;
    } catch (error) {
      expect(error).toBeInstanceOf(BadFileError);
      expect((error as Error).message).toMatch(/^(It|Its|At|Most) |^“/);
      return undefined;
    }
  }
  function expectSound(content: string | Uint8Array) {
    const run = openOrRefuse(content);
    if (!run) return;
    for (const { value, unit, measurement } of figuresByName(run).values()) {
      const mayBeZero = unit === 'count' || measurement.endsWith('_peak_heap');
      expect(Number.isFinite(value) && (value > 0 || mayBeZero)).toBe(true);
    }
    expect(open(writeRun(run)).run).toEqual(run);
  }

  const token = fc.constantFrom(
    ...'- 0 e999 NaN / ( ) [ ] " \n time: null __proto__'.split(' '),
    ' ',
    '',
  );
  const insertion = fc.oneof(
    token.map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 3 }),
  );
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(12), insertion), {
    minLength: 1,
    maxLength: 4,
  });

  test.each(FIXTURES)('%s with bytes changed', (name) => {
    const property = fc.property(splices, (edits) => {
      const bytes = [...Buffer.from(fixture(name))];
      for (const [at, removed, added] of edits) bytes.splice(at % bytes.length, removed, ...added);
      expectSound(Uint8Array.from(bytes));
    });
    fc.assert(property, SEEDED);
  });

  test.each(JSON_FIXTURES)('%s with a value replaced', (name) => {
    let count = 0;
    JSON.parse(fixture(name), (_, value) => (count++, value));
    const property = fc.property(fc.nat(count - 1), fc.jsonValue({ maxDepth: 2 }), (at, other) => {
      let index = 0;
      expectSound(
        JSON.stringify(JSON.parse(fixture(name), (_, value) => (index++ === at ? other : value))),
      );
    });
    fc.assert(property, SEEDED);
  });

  test('a log cut at any byte gives no wrong figure without a notice', () => {
    const bytes = Buffer.from(log);
    const whole = figuresByName(open(log).run);
    for (let length = 0; length < bytes.length; length++) {
      const run = openOrRefuse(bytes.subarray(0, length));
      for (const [name, { value }] of run ? figuresByName(run) : []) {
        if (value !== whole.get(name)?.value)
          expect(run?.notes?.join()).toContain(`digit of ${name}`);
      }
    }
  });
});
