import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeExactly } from '../../../src/messages/exact-json.ts';
import { readMessages } from '../../../src/messages/read-messages.ts';

const fixture = (name) => readFileSync(`tests/fixtures/messages/${name}`);
const read = (content, pointer?) =>
  readMessages([{ name: 'in', chunks: [Buffer.from(content)] }], { name: 'in', pointer });
const textsOf = ({ messages }) => messages.map(({ value }) => writeExactly(value));
const GOOD = '{"a":1}\n'.repeat(6);

test.each([
  ['arrs_pretty.json', 6, '[0,"a",1.5]'],
  ['arrs_bracket.jsonl', 6, '[0,"sad :[",1.5]'],
  ['catbom.jsonl', 12, '{"id":0,"name":"Zoë 0","tags":["a","b"]}'],
  ['m6-spans-inside-batches.jsonl', 24, '{"id":"000","ms":0}', '/groups/*/scopes/*/items'],
  ['m6-spans-inside-batches.jsonl', 24, '{"id":"000","ms":0}', '.groups[].scopes[].items[]'],
])('%s holds %i messages', async (name, count, first, pointer) => {
  const sample = await read(fixture(name), pointer);
  expect([sample.total, textsOf(sample)[0], sample.leftOut]).toEqual([count, first, []]);
});

test.each([
  ['one lone message', '{\n "a": [1]\n}', ['{"a":[1]}']],
  ['the members of an object', '{"by":{"x":{"a":1},"y":2}}', ['{"a":1}', '2'], '/by/*'],
  ['a Markdown fence', '```json\n[{},\n2]\n```\n', ['{}', '2']],
  ['two messages on a line', '1\n2\n{}\uFEFF[]\n', ['1', '2', '{}', '[]']],
  ['lines that end in commas', '{"a":1},\n{"a":2},\n', ['{"a":1}', '{"a":2}']],
])('%s can be read', async (_, content, texts, pointer) => {
  expect(textsOf(await read(content, pointer))).toEqual(texts);
});

test.each([
  ['a cut last line', fixture('partial.jsonl'), 6, 'cut', 7],
  ['half an emoji', fixture('sur.jsonl'), 6, 'surrogate', 7],
  ['a line cut after a comma', `${GOOD}{"a":1,\n${GOOD}`, 12, 'invalid', 7],
  ['a line that lacks its start', `x","b":{"c":1}}\n${GOOD}`, 6, 'invalid', 1],
  ['a bad item of an array', `[\n{"a":NaN},\n${'{"a":1},\n'.repeat(5)}{}]`, 6, 'invalid', 2],
  ['a cut last document', '{\n"a":1\n}\n{\n"a":', 1, 'cut', 4],
  ['a document with no list', '{"a":[1]}\n{"b":1}\n{"a":[2]}', 2, 'no-list', 2, '/a'],
])('%s is left out by number', async (_, content, total, cause, line, pointer) => {
  const leftOut = [{ cause, count: 1, places: [`in, line ${line}`] }];
  expect(await read(content, pointer)).toMatchObject({ total, leftOut });
});

test.each([
  [{ kind: 'prefixed', cutCommand: "sed 's/^[^{]*//'" }, fixture('epochprefix.log')],
  [{ kind: 'prefixed', cutCommand: 'cut -f 2-' }, fixture('kcat.txt')],
  [{ kind: 'prefixed', cutCommand: 'cut -f 2-' }, '{"key":1}\t{"a":"SECRET"}\n'.repeat(6)],
  [{ kind: 'prefixed', line: 2 }, fixture('m7-timestamp-before-each-message.log')],
  [{ kind: 'prefixed', line: 1 }, '[12:00] [SECRET] {"a":1}\n'.repeat(6)],
  [{ kind: 'table' }, fixture('nums.csv')],
  [{ kind: 'python' }, "{'a': 'SECRET'}\n".repeat(6)],
  [{ kind: 'after-array', line: 51 }, fixture('arrplus.json')],
  [{ kind: 'after-array', line: 2 }, `[{"a":1},{"a":2}]\n${GOOD}`],
  [{ kind: 'too-many-bad', goodCount: 6 }, `${GOOD}${'{"a":SECRET}\n'.repeat(4)}`],
  [{ kind: 'broken', line: 1 }, '{\n"a":"SECRET\n"b":{"c":1}\n}\n'],
  [{ kind: 'no-list', choices: [{ pointer: '/a', count: 2 }] }, '{"a":[{},{}]}', '/b'],
])('a refusal says %j, and quotes no value', async (refusal, content, pointer) => {
  const error = await read(content, pointer).catch((error) => error);
  expect(error.refusal).toMatchObject(refusal);
  expect(error.message).not.toMatch(/SECRET|Zo/);
});

test('a chunk may end anywhere, also past the start that tells the layout', async () => {
  const padding = `"${'x'.repeat(900_000)}"`;
  const cases = [
    [`${padding}\r\n`.repeat(3), '{"é":1}\r\n[2]\r\n'],
    [`[${`${padding},\r\n`.repeat(3)}`, '{"é":1},\r\n[2]]'],
  ];
  for (const [start, end] of cases) {
    const chunks = [Buffer.from(start), ...[...Buffer.from(end)].map((it) => Uint8Array.of(it))];
    const sample = await readMessages([{ name: 'in', chunks }], { name: 'in' });
    expect(textsOf(sample).slice(3)).toEqual(['{"é":1}', '[2]']);
    expect(sample.messages[4].place).toBe('in, line 5');
  }
});

test('long lists of numbers are sampled down to a million values', async () => {
  const { messages, total } = await read(`[${Array(2000).fill(7)}]\n`.repeat(800));
  expect(total).toBe(800);
  expect(messages.length).toBeGreaterThan(200);
  expect(messages.length).toBeLessThanOrEqual(500);
}, 60_000);

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const meanSize = (texts) => sum(texts.map((text) => text.length)) / texts.length;
const blocksOf = (texts) =>
  Array.from({ length: Math.ceil(texts.length / 256) }, (_, at) =>
    texts.slice(at * 256, at * 256 + 256),
  );

/** Orders are 2% of the night, which is the first third, and half of the rest. */
function dayOf(count) {
  let state = 3;
  const random = () => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
  const line = () => ({ sku: `SKU-${Math.floor(random() * 1e6)}`, qty: Math.ceil(random() * 9) });
  return Array.from({ length: count }, (_, seq) =>
    JSON.stringify(
      random() > (seq < count / 3 ? 0.02 : 0.5)
        ? { type: 'heartbeat', seq }
        : { type: 'order', seq, lines: Array.from({ length: 12 }, line) },
    ),
  );
}

test('a day is sampled in blocks of neighbours, which compress as the whole day does', async () => {
  const day = dayOf(100_000);
  const sample = textsOf(await read(day.join('\n')));
  expect(sample.length).toBeGreaterThan(5000);
  expect(sample.length).toBeLessThanOrEqual(10_000);
  for (const block of blocksOf(sample)) {
    const { seq } = JSON.parse(block[0]);
    expect(block).toEqual(day.slice(seq, seq + 256));
  }
  const packed = (texts) =>
    sum(blocksOf(texts).map((block) => deflateRawSync(block.join(''), { level: 1 }).length)) /
    texts.length;
  expect(Math.abs(packed(sample) / packed(day) - 1)).toBeLessThan(0.06);
}, 60_000);

test('shuffling whole blocks moves the mean size no more than a fair sample allows', async () => {
  const blocks = Array.from({ length: 90 }, (_, at) =>
    Array(256).fill(`"${'x'.repeat(at < 30 ? 2 : 20 + (at % 2) * 20)}"`),
  );
  const truth = meanSize(blocks.flat());
  const deviation = Math.sqrt(sum(blocks.map((it) => (meanSize(it) - truth) ** 2)) / blocks.length);
  const isFair = async (order) => {
    const sample = textsOf(await read(order.flat().join('\n')));
    const standardError = deviation / Math.sqrt(sample.length / 256);
    expect(Math.abs(meanSize(sample) - truth)).toBeLessThan(3 * standardError);
  };
  const orders = fc.shuffledSubarray(blocks, { minLength: blocks.length });
  const settings = { seed: 21, numRuns: 12, examples: [[blocks]], endOnFailure: true };
  await fc.assert(fc.asyncProperty(orders, isFair), settings);
}, 60_000);
