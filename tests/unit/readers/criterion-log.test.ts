import { describe, expect, test } from 'vitest';
import { openRun } from '../../../src/readers/open-run.ts';
import { writeRun } from '../../../src/run/write-run.ts';
import { figuresByName } from '../support/figures.ts';
import { fixture } from '../support/runs.ts';

const log = fixture('criterion.txt');
const open = (content: string | Buffer, name = 'bench.log') => openRun(Buffer.from(content), name);
const figureIn = (content: string, name: string) => figuresByName(open(content).run).get(name);

test('a log becomes a run with intervals, flags and wire forms', () => {
  const { run, notices } = open(log, '2026-1-2.log');
  expect(notices).toEqual([]);
  expect(run).toMatchObject({
    date: '2026-01-02',
    harness: { intervals: { sampling: 'consecutive' } },
  });
  expect(
    [...figuresByName(run)].map(([name, f]) => [name, f.value, f.low, f.high].join(' ').trim()),
  ).toEqual([
    'log/alpha/serialize 1100 1090 1120',
    'log/alpha/access (unvalidated) 0.81225 0.8105 1.001',
    'log/alpha/size 4000',
    'log/alpha/zstd 900',
    'log/alpha/zstd_time 2500000',
    'log/beta/serialize (populate + encode) 1250000000 1000000000 1500000000',
    'log/beta/size 5000',
    'log/beta/zstd 950',
    'log/beta/zstd_time 3000000',
    'log/beta/serialize (packed) 31 30 32',
    'log/beta/size (packed) 3000',
  ]);
  expect(run.datasets[0]?.rows.map(({ wire }) => wire)).toEqual([undefined, undefined, 'packed']);
  expect(figureIn(log, 'log/alpha/access (unvalidated)')?.validation).toBe('unvalidated');
  expect(figureIn(log, 'log/beta/serialize (populate + encode)')?.conversion).toBe('included');
  expect(open(writeRun(run)).run).toEqual(run);
});

const stamp = '2026-01-02T03:04:05.1234567Z ';
const crlf = log.replaceAll('\n', '\r\n');
test.each([
  ['a byte order mark', `\uFEFF${log}`],
  ['CRLF', crlf],
  ['CR', log.replaceAll('\n', '\r')],
  ['UTF-16LE', Buffer.from(`\uFEFF${crlf}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${crlf}`, 'utf16le').swap16()],
  ['UTF-16 that lacks its last byte', Buffer.from(`\uFEFF${crlf}`, 'utf16le').subarray(0, -1)],
  ['Windows-1252', Buffer.from(log, 'latin1')],
  ['a stray byte', Buffer.concat([Buffer.from([0x80, 10]), Buffer.from(log)])],
  ['us', log.replaceAll('µs', 'us')],
  ['the Greek mu', log.replaceAll('µs', '\u03BCs')],
  ['a mu garbled by a code page', log.replaceAll('µs', '┬╡s')],
  ['colours', log.replace(/log\/\S+|[\d.]+ .?s/g, '\x1b[1;32m$&\x1b[0m')],
  ['timestamps', log.replace(/^/gm, stamp)],
  ['the columns of `gh run view --log`', log.replace(/^/gm, `bench\tRun it\t${stamp}`)],
  ['padding', log.replaceAll(' ', ' \t  ')],
  ['noise after every line', log.replace(/^/gm, '[src/lib.rs:3] x = 1\nbuild time: 3 s\n')],
  ['no last line end', log.trimEnd()],
  ['throughput', `${log} thrpt: [1 MiB/s 2 MiB/s 3 MiB/s]\nchange:\n time: [−1.0% +0.1% +2.0%]\n`],
])('%s changes nothing', (_, content) => {
  expect(open(content)).toEqual(open(log));
});

test('a time edited down to one value has no interval', () => {
  const { run } = open('log/a/serialize time: 1.5 ms\n');
  expect([...figuresByName(run).values()]).toEqual([
    { measurement: 'serialize', value: 1_500_000, unit: 'ns' },
  ]);
  expect(run.harness.intervals).toBeUndefined();
});

test('unknown names are kept', () => {
  const { run, notices } = open(
    'tweets/my crate/serialize time: 1 ns\ntweets/my crate/warm_up (Fast (v2)) time: 2 ns\ntweets/my crate/brotli 7\n',
  );
  expect(notices).toEqual([]);
  expect([...figuresByName(run)].map(([name, { unit }]) => [name, unit])).toEqual([
    ['tweets/my crate/serialize', 'ns'],
    ['tweets/my crate/warm_up (Fast (v2))', 'ns'],
    ['tweets/my crate/brotli', 'bytes'],
  ]);
});

test.each([
  ['log/x/serialize time: [1 µs 2 µs', /^Line 1 .*cannot be read: log\/x/],
  ['log/x/serialize time: [1 xs 2 xs 3 xs]', /^Line 1 .*cannot be read/],
  ['log/x/serialize time: [1,1 ms 1,2 ms 1,3 ms]', /^Line 1 .*cannot be read/],
  ['log/x/serialize time: [3 ms 2 ms 1 ms]', /^Line 1 .*cannot be read/],
  ['log/x/serialize', /^Line 1 .*cannot be read/],
  ['log/x/serialize 12', /^Line 1 .*cannot be read/],
  ['log/x/size time: 12 ns', /^Line 1 .*cannot be read/],
  ['log/x/size 1,234', /^Line 1 .*cannot be read/],
  ['log/x/size 1 234', /^Line 1 .*cannot be read/],
  ['log/x/size 1.234', /^Line 1 .*cannot be read/],
  ['fib time: [1 ms 2 ms 3 ms]', /^“fib” is left out/],
  ['time: [1 ms 2 ms 3 ms]', /^Line 1 .*cannot be read/],
  ['log/x/size 0', /^Line 1: log\/x\/size is 0 bytes, and is left out/],
  ['log/x/size -4', /is -4 bytes/],
  ['log/x/read time: [0.0000 ps 0.0000 ps 0.0000 ps]', /is 0 ns/],
  ['log/x/read time: [NaN ns NaN ns NaN ns]', /not a finite number/],
  ['log/x/read time: 1e999 s', /not a finite number/],
])('"%s" is reported and left out', (line, notice) => {
  const { run, notices } = open(`${line}\n${log}`);
  expect(notices).toEqual([expect.stringMatching(notice)]);
  expect(run).toEqual({ ...open(log).run, notes: notices });
});

test.each(['', ' #2'])('a repeat with the suffix "%s" keeps the first figure', (suffix) => {
  const { run, notices } = open(`${log}log/alpha/serialize${suffix}\n time: [1 s 2 s 3 s]\n`);
  expect(notices).toEqual(['Line 28 repeats log/alpha/serialize. The first figure is kept.']);
  expect(figuresByName(run).get('log/alpha/serialize')?.value).toBe(1100);
});

test('an interval that reaches 0 goes, and its value stays', () => {
  const { run, notices } = open('log/a/serialize time: [0.0 ps 2.0 ps 5.0 ps]\n');
  expect([...figuresByName(run).values()]).toEqual([
    { measurement: 'serialize', value: 0.002, unit: 'ns' },
  ]);
  expect(notices).toEqual([expect.stringContaining('reaches down to 0')]);
});

test('a printed path does not take the time of a name', () => {
  const noisy = log.replace('(unvalidated)\n', '$&target/release/bench\n');
  expect(figuresByName(open(noisy).run)).toEqual(figuresByName(open(log).run));
});

test('a variant does not take the place of an unusable primary figure', () => {
  const content = 'log/a/serialize time: 0 ns\nlog/a/serialize (half of it) time: 1 ns\n';
  expect(figureIn(content, 'log/a/serialize (half of it)')?.differentWork).toBe(true);
});

test('many notices of one kind are counted', () => {
  const { notices } = open('log/x/size ?\n'.repeat(500) + log);
  expect(notices).toHaveLength(21);
  expect(notices.at(-1)).toContain('500 lines that could not be read');
});

test.each([
  [1_279_599, '2026-01-01.log', '1'],
  [1_311_281, 'bench.log', '2'],
  [1234, 'bench.log', null],
])('mk48 with %d bytes of postcard in %s is revision %s', (size, name, revision) => {
  expect(open(`mk48/postcard/size ${size}\n`, name).run.datasets[0]?.revision).toBe(revision);
});

describe('coverage', () => {
  const whole = ['log', 'mesh', 'minecraft_savedata']
    .flatMap((dataset) => [...'abcde'].map((entry) => `${dataset}/${entry}`))
    .map((row) => `${row}/serialize\n time: [1 ms 2 ms 3 ms]\n${row}/size 500\n${row}/zlib 400\n`)
    .join('');
  const upTo = (text: string) => whole.slice(0, whole.lastIndexOf(text));

  test.each([
    ['whole', whole, 'full'],
    ['whose last crate lacks a data set', upTo('minecraft_savedata/e/serialize'), 'full'],
    ['cut before two entries', upTo('minecraft_savedata/d/serialize'), 'partial'],
    ['cut inside an entry', upTo('minecraft_savedata/e/zlib'), 'partial'],
    ['cut after a name', upTo(' time'), 'partial'],
    ['cut inside a time', upTo('3 ms'), 'partial'],
    ['with a filter', whole.replace(/.*[b-e]\/serialize\n.*\n/g, ''), 'partial'],
  ])('a log %s', (_, content, coverage) => {
    expect(open(content).run.coverage).toBe(coverage);
  });

  test('a size that is cut between its digits is left out', () => {
    expect(
      figureIn(upTo('00\nminecraft_savedata/e/zlib'), 'minecraft_savedata/e/size'),
    ).toBeUndefined();
  });

  test('a size that closes the last entry is kept without a line end, with a notice', () => {
    const { run, notices } = open(whole.trimEnd());
    expect(run.datasets).toEqual(open(whole).run.datasets);
    expect(notices).toEqual([expect.stringContaining('digits may be missing')]);
  });
});
