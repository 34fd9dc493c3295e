import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseExactly } from '../../../src/messages/exact-json.ts';
import { parseTypes } from '../../../src/messages/parse-types.ts';
import { TypedReader } from '../../../src/messages/typed-reader.ts';
import { checkWritingBack, misfitOf } from '../../../src/messages/write-back.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/messages/${name}`, 'utf8').trim();
const check = (types: string, lines: string) => () =>
  checkWritingBack(
    parseTypes(types),
    lines.split('\n').map((line, n) => ({ place: `Line ${n + 1}`, value: parseExactly(line) })),
  );

test('a field that the types lack is refused by its line and key', () => {
  expect(check(fixture('topics.rs'), fixture('newer.jsonl'))).toThrow(
    /^Line 1: \/trace would be lost/,
  );
});

test("a refusal holds no value, and no map's key", () => {
  expect(check(fixture('topics.rs'), fixture('misfit.jsonl'))).toThrow(
    /^Line 6: \/seq holds text, and does not fit u32\.$/,
  );
  expect(check(fixture('topics.rs'), '{"type":"PRIVATE"}')).toThrow(
    /^Line 1: \/type fits no variant of its enum\.$/,
  );
  const map = 'type Message = BTreeMap<String, A>; struct A { a: u8 }';
  expect(check(map, '{"PRIVATE":{"a":256}}')).toThrow('Line 1: /*/a holds a number');
  expect(check(map, '{"PRIVATE":{"a":1,"b":1}}')).toThrow('Line 1: /*/b would be lost');
});

const field = (text: string) => `struct Message { ${text} }`;
const SKIP = '#[serde(skip_serializing_if = "Option::is_none")]';
const ENUM = 'enum Message { A, B(u8), C { x: u8 } }';

test.each([
  [field('a: f64'), '{"a":5}'],
  [field('a: f64'), '{"a":0.10000000000000001}'],
  [field('a: f32'), '{"a":0.1}'],
  [field('r#type: char'), '{"type":"é"}'],
  [field('a: BTreeMap<u32, ()>'), '{"a":{"10":null,"9":null}}'],
  [field('#[serde(default, skip_serializing_if = "Vec::is_empty")] a: Vec<u8>'), '{}'],
  [field('a: u8, #[serde(flatten)] rest: BTreeMap<String, bool>'), '{"b":true,"a":1}'],
  [`#[serde(rename_all = "camelCase")] ${field('user_id_2: u8')}`, '{"userId2":1}'],
  [`#[serde(transparent)] ${field('a: u8')}`, '1'],
  ['#[serde(rename_all = "kebab-case")] enum Message { NotOK }', '"not-o-k"'],
  [ENUM, '{"C":{"x":1}}'],
  [`#[serde(tag = "t", content = "c")] ${ENUM}`, '{"c":1,"t":"B"}'],
  [`#[serde(tag = "t", content = "c")] ${ENUM}`, '{"t":"A"}'],
  [`#[serde(untagged)] ${ENUM}`, 'null'],
  ...fixture('t.jsonl')
    .split('\n', 1)
    .map((line) => [fixture('t1-ordinary-rust.rs'), line]),
])('%s writes back %s', (types, line) => {
  const [reader, value] = [new TypedReader(parseTypes(types)), parseExactly(line)];
  expect(reader.read(value)).toHaveProperty('value');
  expect(misfitOf(reader, value)).toBeUndefined();
});

test.each([
  [field('a: f64'), '{"a":9007199254740993}', 'changed'],
  [field('a: f32'), '{"a":0.123456789}', 'changed'],
  [field('a: u8'), '{"a":1.0}', 'type'],
  [field('a: [u8; 2]'), '{"a":[1]}', 'type'],
  [field('a: u8'), '{}', 'missing'],
  [field('a: Option<u8>'), '{}', 'added'],
  [field('#[serde(default)] a: u8'), '{}', 'added'],
  [field(`${SKIP} a: Option<u8>`), '{"a":null}', 'lost'],
  [field('#[serde(alias = "a")] b: u8'), '{"a":1}', 'lost'],
  [`#[serde(deny_unknown_fields)] ${field('b: u8')}`, '{"a":1,"b":1}', 'unknown'],
  ['#[serde(untagged)] enum Message { B { b: u8 }, A { a: u8, b: u8 } }', '{"a":1,"b":1}', 'lost'],
  ['#[serde(tag = "t")] enum Message { A { a: u128 } }', `{"t":"A","a":${10n ** 24n}}`, 'buffered'],
])('%s does not write back %s', (types, line, problem) => {
  const misfit = misfitOf(new TypedReader(parseTypes(types)), parseExactly(line));
  expect(misfit).toMatchObject({ path: '/a', problem });
});

test('an attribute that is not modelled is left to the real serde', () => {
  expect(check(field('#[serde(skip)] a: u8'), '{}')).not.toThrow();
});

test('a typed value has its variant by index, and the fields that JSON skips', () => {
  const types = `#[serde(tag = "t")] enum Message { A, B { n: i16, ${SKIP} m: Option<u8> } }`;
  expect(new TypedReader(parseTypes(types)).read(parseExactly('{"n":-1,"t":"B"}'))).toMatchObject({
    value: {
      kind: 'variant',
      index: 1,
      fields: [{ kind: 'scalar', type: 'i16', value: -1n }, { kind: 'option' }],
    },
  });
});
