// Which time counts.
import { expect, test } from 'vitest';
import { variantOf } from '../../../src/ranking/contenders.ts';
import type { Workload } from '../../../src/ranking/workload.ts';
import { committedRun, costedIn, demoRun, fixture, readRun } from '../support/runs.ts';

const run = demoRun({
  rkyv: {
    size: 1,
    'deserialize (unvalidated)': 80,
    'deserialize (validated upfront with error)': 100,
    'read (unvalidated)': 10,
    'read (validated upfront with error)': 30,
    'access (validated upfront with error)': 1,
  },
  flatbuffers: { size: 1, read: 20 },
  abomonation: { size: 1, serialize: 5, deserialize: 5 },
  borrower: { size: 1, deserialize: 100, borrow: 50 },
  prost: {
    size: 1,
    'serialize (encode)': 40,
    'serialize (prepend)': 30,
    'serialize (populate + encode)': 90,
    'deserialize (decode)': 60,
    'deserialize (decode + convert)': 70,
  },
  columnar: { size: 1, serialize: 50, 'serialize (SoA)': 1 },
  capnp: { size: 9, serialize: 10, 'size (packed)': 4, 'serialize (packed)': 20 },
  skipper: { size: 1, 'deserialize (unverified)': 5 },
  accessor: { size: 1, access: 1 },
});
const mode = 'receive';
type Changes = Partial<Workload>;

test.each<[string, Changes, number, string]>([
  ['rkyv', { mode }, 100, 'input checked first'],
  ['rkyv', { mode, trusted: true }, 80, 'unvalidated'],
  ['rkyv', { mode, receive: 'borrowed' }, 100, 'input checked first'],
  ['rkyv', { mode, receive: 'inplace' }, 30, 'read, input checked first'],
  ['rkyv', { mode, receive: 'inplace', trusted: true }, 10, 'read, unvalidated'],
  ['flatbuffers', { mode, receive: 'inplace', trusted: true }, 20, 'read, validation unknown'],
  ['abomonation', { mode: 'roundtrip', trusted: true }, 10, 'unvalidated'],
  ['borrower', { mode }, 100, ''],
  ['borrower', { mode, receive: 'borrowed' }, 50, 'borrow'],
  ['borrower', { mode, receive: 'inplace' }, 50, 'borrow'],
  ['prost', {}, 30, 'written back to front'],
  ['prost', { mode: 'roundtrip' }, 90, 'written back to front; to generated types'],
  ['prost', { mode: 'roundtrip', convert: true }, 160, 'from your types; to your types'],
  ['columnar', {}, 50, ''],
  ['columnar', { convert: true }, 50, ''],
])('%s with %j takes %i ns, labelled "%s"', (name, changes, ns, label) => {
  const found = costedIn(run, 'demo', changes).contenders.filter((row) => row.name === name);
  expect(found.map((row) => [row.costs[0]?.cpuNs.value, variantOf(row)])).toEqual([[ns, label]]);
});

test("a time is never paired with another wire form's size", () => {
  const rows = costedIn(run, 'demo').contenders.filter(({ entry }) => entry.name === 'capnp');
  expect(rows.map(({ name, costs }) => [name, costs[0]?.bytes, costs[0]?.cpuNs.value])).toEqual([
    ['capnp', 9, 10],
    ['capnp packed', 4, 20],
  ]);
});

test.each<[string, Changes, RegExp, Changes | undefined]>([
  ['abomonation', {}, /cannot validate/, { trusted: true }],
  ['skipper', { mode }, /skips validation/, { trusted: true }],
  ['flatbuffers', { mode, receive: 'inplace' }, /does not say whether/, { trusted: true }],
  ['flatbuffers', { mode }, /owned values/, { receive: 'inplace', trusted: true }],
  ['accessor', { mode, receive: 'inplace', trusted: true }, /no receive time/, undefined],
  ['borrower', {}, /no serialize time/, undefined],
  ['columnar', { codecs: ['zstd'] }, /compression/, { codecs: ['none', 'zstd'] }],
])('%s with %j is left out, with its reason and remedy', (name, changes, reason, remedy) => {
  const row = costedIn(run, 'demo', changes).leftOut.find((candidate) => candidate.name === name);
  expect(row?.reason).toMatch(reason);
  expect(row?.remedy).toEqual(remedy);
});

test('a recorded gap is listed in its own framing only', () => {
  const withGap = readRun(fixture('run-version-1.json'), 'run.json');
  expect(costedIn(withGap, 'log').leftOut).toMatchObject([
    { name: 'beta2', reason: 'It did not build.' },
  ]);
  expect(costedIn(withGap, 'log', { batch: '1' }).leftOut).toEqual([]);
});

test('the unlabelled times of 2021 need a trusted sender', () => {
  const { leftOut } = costedIn(committedRun('2021-03-11'), 'log', { mode, receive: 'inplace' });
  expect(leftOut.map(({ name }) => name)).toEqual(['abomonation', 'flatbuffers', 'rkyv']);
});

test('where the path that survives an added field is a gap, the quicker one does not stand in', () => {
  const run = demoRun({ avro: { size: 10, serialize: 5, deserialize: 5 } });
  const reason = 'It cannot resolve this schema.';
  run.datasets[0].gaps = [{ entry: 'avro', measurement: 'deserialize', reason }];
  expect(costedIn(run, 'demo', { mode: 'receive', trusted: true }).contenders).toHaveLength(1);
  expect(costedIn(run, 'demo', { mode: 'receive', survivesAddedField: true })).toMatchObject({
    contenders: [],
    leftOut: [{ reason }],
  });
});
