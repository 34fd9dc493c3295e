// How a log's names are read. The right results are worked out from the fixtures.
import { describe, expect, test } from 'vitest';
import { readText } from '../../../src/readers/open-run.ts';
import { UnclearNamesError } from '../../../src/readers/unclear-names.ts';
import { figuresByName } from '../support/figures.ts';
import { fixture } from '../support/runs.ts';

const caseOf = (name: string) => fixture(`names/${name}.log`);
/** The first name takes 1 ns, the second 2, and so on. */
const logOf = (...names: string[]) =>
  names.map((name, at) => `${name}\n    time:   [0.5 ns ${at + 1} ns 99 ns]\n`).join('');
const open = (log: string, pattern?: string) => readText(log, 'bench.log', pattern);
const valuesIn = (log: string, pattern?: string) =>
  Object.fromEntries([...figuresByName(open(log, pattern).run)].map(([k, f]) => [k, f.value]));

function refusalOf(log: string, pattern?: string): UnclearNamesError {
  try {
    open(log, pattern);
  } catch (error) {
    if (error instanceof UnclearNamesError) return error;
    throw error;
  }
  throw new Error('The log opened.');
}
const patternsOf = ({ choices }: UnclearNamesError) => choices.map(({ pattern }) => pattern);

test('a group called serialization is only a heading', () => {
  const log = caseOf('b1-group-named-serialization');
  expect(valuesIn(log)).toEqual({
    'serialization/postcard/serialize': 110,
    'serialization/postcard/deserialize': 340,
    'serialization/ciborium/serialize': 220,
    'serialization/ciborium/deserialize': 870,
  });
  expect(open(log).notices).toEqual([expect.stringContaining('rkyv_access” is left out')]);
});

test('a part that only some names have keeps them apart', () => {
  const log = caseOf('b2-extra-constant-part');
  expect(valuesIn(log)).toEqual({
    'invoice/zipped/borsh/serialize': 900,
    'invoice/zipped/postcard/serialize': 800,
    'invoice/borsh/serialize': 100,
    'invoice/postcard/serialize': 150,
    'receipt/zipped/borsh/serialize': 700,
    'receipt/zipped/postcard/serialize': 600,
    'receipt/borsh/serialize': 50,
    'receipt/postcard/serialize': 70,
  });
  expect(open(log).notices).toEqual([]);
  expect(valuesIn(log, open(log).naming?.pattern)).toEqual(valuesIn(log));
});

test('a size word before the operation is the data set', () => {
  expect(valuesIn(caseOf('b3-size-word-before-operation'))).toEqual({
    'huge/serde_json/deserialize': 90_000,
    'tiny/serde_json/deserialize': 700,
    'huge/sonic/deserialize': 40_000,
    'tiny/sonic/deserialize': 500,
    'huge/nanoserde/deserialize': 120_000,
    'tiny/nanoserde/deserialize': 900,
  });
});

test('a word after one crate’s operation is its mode', () => {
  expect(valuesIn(caseOf('b4-mode-after-operation'))).toEqual({
    'benchmarks/capnp/deserialize': 300,
    'benchmarks/capnp packed/deserialize': 520,
    'benchmarks/capnp/serialize': 80,
    'benchmarks/capnp packed/serialize': 410,
    'benchmarks/postcard/deserialize': 640,
    'benchmarks/postcard/serialize': 210,
  });
});

test('names with no operation are refused, and open once they are given one', () => {
  const log = caseOf('b5-no-operation-in-names');
  const refusal = refusalOf(log);
  expect(patternsOf(refusal)).toEqual(['{crate}/{data}=serialize', '{crate}/{data}=deserialize']);
  expect(refusal.message).toContain("--names '{crate}/{data}=serialize'");
  expect(valuesIn(`${log}short/minicbor/size 12\n`, '{crate}/{data}=deserialize')).toEqual({
    'short/ciborium/deserialize': 410,
    'short/minicbor/deserialize': 95,
    'short/minicbor/size': 12,
    'long/ciborium/deserialize': 880,
    'long/minicbor/deserialize': 260,
  });
});

test('a log of decoding alone is read whole', () => {
  expect(valuesIn(caseOf('b6-decoding-only'))).toEqual({
    'ticket/serde_json/deserialize': 640,
    'ticket/sonic-rs/deserialize': 380,
    'ticket/simd-json/deserialize': 510,
  });
});

test('one stray operation word does not decide a log', () => {
  const log = caseOf('b7-module-and-stray-operation-word');
  expect(valuesIn(log, patternsOf(refusalOf(log))[0])).toEqual({
    'benchmarks/rkyv/serialize': 2100,
    'benchmarks/cbor/serialize': 7400,
    'benchmarks/rkyv/deserialize': 1800,
    'benchmarks/cbor/deserialize': 6100,
  });
});

test('a data set of one’s own called log takes nothing from upstream’s', () => {
  const log = caseOf('own-data-set-called-log');
  const { run, naming } = open(log);
  expect(run).toMatchObject({ coverage: 'full', harness: { name: 'criterion' } });
  expect(run.datasets).toMatchObject([{ id: 'log', messages: undefined, revision: null }]);
  expect(valuesIn(log)).toMatchObject({ 'log/bitcode/size': 120, 'log/bitcode/serialize': 1200 });
  expect(naming?.pattern).toBe('{data}/{crate}/{op}');
});

test('of two appended runs, the later counts', () => {
  const log = caseOf('two-runs-appended');
  expect(valuesIn(log)).toMatchObject({
    'orders/bincode/serialize': 3000,
    'orders/rmp-serde/deserialize': 6000,
  });
  expect(open(log).notices).toEqual([
    expect.stringMatching(/orders\/bincode\/serialize, and 10 .* later figure of each is kept/),
  ]);
});

test('a pattern exchanges crate and data set', () => {
  const values = valuesIn(caseOf('crate-and-data-exchanged'), '{op}/{crate}/{data}');
  expect(values).toMatchObject({
    'orders/tinwire/serialize': 300,
    'users/zipzap/deserialize': 4000,
  });
});

test.each([
  [
    ['serialization/json', 'serialization/json_deserialize'],
    { 'serialization/json/deserialize': 2 },
  ],
  [
    ['serialization/json/serialize', 'serialization/json/deserialize'],
    { 'serialization/json/serialize': 1, 'serialization/json/deserialize': 2 },
  ],
  [
    ['encode/parse_tree/bincode', 'decode/parse_tree/bincode'],
    { 'parse_tree/bincode/serialize': 1, 'parse_tree/bincode/deserialize': 2 },
  ],
  [
    ['encode/load/bincode', 'decode/load/bincode'],
    { 'load/bincode/serialize': 1, 'load/bincode/deserialize': 2 },
  ],
  [
    ['deserialization/borsh/parse_tree', 'deserialization/borsh/list'],
    { 'parse_tree/borsh/deserialize': 1, 'list/borsh/deserialize': 2 },
  ],
  [
    ['encode/bincode/to_vec', 'encode/bincode/to_writer'],
    { 'benchmarks/bincode/serialize (to_vec)': 1, 'benchmarks/bincode/serialize (to_writer)': 2 },
  ],
  [
    ['encode/bincode', 'encode/bincode #2'],
    { 'benchmarks/bincode/serialize': 1, 'benchmarks/bincode/serialize (#2)': 2 },
  ],
  [['serialization/borsh', 'serialization/borsh_roundtrip'], { 'benchmarks/borsh/serialize': 1 }],
  [
    ['borsh_ser', 'rkyv_ser', 'borsh_ser_big', 'rkyv_ser_big'],
    {
      'benchmarks/borsh/serialize': 1,
      'benchmarks/rkyv/serialize': 2,
      'big/borsh/serialize': 3,
      'big/rkyv/serialize': 4,
    },
  ],
])('the names %j', (names, values) => expect(valuesIn(logOf(...names))).toEqual(values));

test('a pattern does not take the "De" of Deserialize for the crate’s', () => {
  expect(valuesIn(logOf('BincodeSerialize', 'BincodeDeserialize'), '{crate}{op}')).toEqual({
    'benchmarks/Bincode/serialize': 1,
    'benchmarks/Bincode/deserialize': 2,
  });
});

describe('a doubtful log is refused, and every choice opens it', () => {
  test.each([
    [['fib 20'], undefined, /do not say whether/],
    [['cbor/short/10', 'borsh/short/10'], undefined, /do not say whether/],
    [['encode/parse_tree/borsh', 'encode/list/borsh'], undefined, /names both/],
    [['encode/borsh', 'encode/bench_borsh'], undefined, /one figure/],
    [['encode/a/borsh', 'encode/b/borsh'], '{op}/*/{crate}', /one figure/],
    [['encode/borsh', 'decode/borsh'], '{crate}-{op}', /do not fit/],
  ])('%j with the pattern %s', (names, pattern, doubt) => {
    const refusal = refusalOf(logOf(...names), pattern);
    expect(refusal.doubt).toMatch(doubt);
    expect(refusal.choices).not.toEqual([]);
    for (const choice of patternsOf(refusal))
      expect(Object.keys(valuesIn(logOf(...names), choice))).toHaveLength(names.length);
  });
});

test('cargo-criterion’s other messages are no faults', () => {
  expect(open(fixture('bench-output/18-cargo-criterion.jsonl')).notices).toEqual([]);
});

test('cargo-criterion’s keys may come in any order, behind a prefix too', () => {
  const typical = '{"estimate":2,"lower_bound":1,"unit":"us","upper_bound":3}';
  const log = [
    `job | {"id":"ser/borsh","reason":"benchmark-complete","typical":${typical}}`,
    `job | {"typical":${typical.replace('us', 'ns')},"id":"de/borsh","reason":"benchmark-complete"}`,
    'job | {"benchmarks":["de/borsh"],"group_name":"de","reason":"group-complete"}',
  ].join('\n');
  expect(valuesIn(log)).toEqual({
    'benchmarks/borsh/serialize': 2000,
    'benchmarks/borsh/deserialize': 2,
  });
  expect(open(log).notices).toEqual([]);
});

test('one name in two files of benchmarks is two figures', () => {
  const from = (file: string, ns: number) =>
    `Running benches/${file}.rs (target/${file})\ntest tests::bench_encode ... bench: ${ns} ns/iter (+/- 1)\n`;
  expect(valuesIn(from('borsh', 10) + from('rkyv', 20))).toEqual({
    'benchmarks/borsh/serialize': 10,
    'benchmarks/rkyv/serialize': 20,
  });
  expect(valuesIn(from('borsh', 10) + from('borsh', 20))).toEqual({
    'benchmarks/unnamed/serialize': 20,
  });
});
