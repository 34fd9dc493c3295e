// Invented output in the shapes that people publish, against the readings in expected.tsv.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openRun } from '../../../src/readers/open-run.ts';
import { fixture } from '../support/runs.ts';

const expected = fixture('bench-output/expected.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));
const FILES = [...new Set(expected.map(([file]) => file))];
const isRefused = (file) => /^(19|2[0-3])/.test(file);
const bytesOf = (file) =>
  readFileSync(new URL(`../../fixtures/bench-output/${file}`, import.meta.url));

function timesIn(bytes, pattern?) {
  return openRun(bytes, 'bench.log', pattern)
    .run.datasets.flatMap(({ id, rows }) =>
      rows.flatMap(({ entry, figures }) =>
        figures
          .filter(({ unit }) => unit === 'ns')
          .map(({ measurement, value }) =>
            [id === 'benchmarks' ? '-' : id, entry, measurement, value].join('|'),
          ),
      ),
    )
    .sort();
}

describe.each(FILES.filter((file) => !isRefused(file)))('%s', (file) => {
  const times = expected
    .filter(([name]) => name === file)
    .map((cells) => cells.slice(1).join('|'))
    .sort();
  const text = bytesOf(file).toString();

  test('gives its readings', () => expect(timesIn(bytesOf(file))).toEqual(times));

  test.each([
    ['with Windows line ends', Buffer.from(text.replace(/\r?\n/g, '\r\n'))],
    ['with a byte order mark', Buffer.from(`\uFEFF${text}`)],
    ['from PowerShell', Buffer.from(`\uFEFF${text.replace(/\r?\n/g, '\r\n')}`, 'utf16le')],
    ['copied from a web page', Buffer.from(text.replaceAll(' ', '\u00A0'))],
    ['without its last line end', Buffer.from(text.trimEnd())],
    ['inside a README', Buffer.from(`# Speed\n\nOn a laptop:\n\n\`\`\`\n${text}\`\`\`\n\nMIT.\n`)],
    ['from GitHub Actions', Buffer.from(text.replace(/^(?=.)/gm, '2026-01-02T03:04:05.6789012Z '))],
  ])('gives them %s', (_, bytes) => expect(timesIn(bytes)).toEqual(times));
});

test.each([
  ['19', /estimates\.json.*cargo bench/s],
  ['20', /table of critcmp.*cargo bench/s],
  ['21', /export of critcmp.*cargo bench/s],
  ['22', /Markdown table.*cargo bench/s],
  ['23', /printed by itself.*cargo bench/s],
])('case %s is told what it is, and what opens', (number, cause) => {
  const file = FILES.find((name) => name.startsWith(number));
  expect(() => openRun(bytesOf(file), file)).toThrow(cause);
});

test.each(['tiny-figures.json', 'huge-figures.json'])('%s is refused', (name) => {
  expect(() => openRun(Buffer.from(fixture(name)), name)).toThrow(/figures\[0]\.value/);
});

const logOf = (...names) =>
  Buffer.from(names.map((name) => `${name}\n    time:   [4.0 ns 5.0 ns 6.0 ns]\n`).join(''));

test.each([
  [['serialize/bincode/1024'], ['1024|bincode|serialize|5']],
  [
    ['BincodeEncode', 'BorshDecode'],
    ['-|Bincode|serialize|5', '-|Borsh|deserialize|5'],
  ],
  [['MessagePack/from_slice'], ['-|MessagePack|deserialize|5']],
  [
    ['postcard/small/ser', 'rkyv/small/ser'],
    ['small|postcard|serialize|5', 'small|rkyv|serialize|5'],
  ],
  [
    ['ser/one/big', 'ser/one/tiny'],
    ['big|one|serialize|5', 'tiny|one|serialize|5'],
  ],
  [['a/encode', 'a/encode_decode'], ['-|a|serialize|5']],
])('the names %j', (names, times) => expect(timesIn(logOf(...names))).toEqual(times));

test('a pattern overrules the reading that is shown', () => {
  const log = logOf('ser/one/cats', 'ser/two/cats', 'ser/one/dogs', 'ser/two/dogs');
  expect(openRun(log, 'a.log').naming.pattern).toBe('{op}/{data}/{crate}');
  expect(timesIn(log, '{op}/{crate}/{data}')).toContain('dogs|two|serialize|5');
  expect(() => timesIn(log, '{crate}')).toThrow('has {op}');
  expect(() => timesIn(log, '{crate}-{op}')).toThrow('do not fit the pattern');
});

test('wire forms count toward the limit on entries', () => {
  const lines = Array.from({ length: 1001 }, (_, at) => `log/a/size (form ${at}) 10\n`);
  expect(() => openRun(Buffer.from(lines.join('')), 'a.log')).toThrow(/1,000/);
});
