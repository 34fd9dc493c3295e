import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseExactly, writeExactly } from '../../../src/messages/exact-json.ts';
import { checkFieldCount, inferTypes } from '../../../src/messages/infer.ts';
import type { Choice } from '../../../src/messages/map-or-struct.ts';
import { parseTypes } from '../../../src/messages/parse-types.ts';
import { typesText, type Types } from '../../../src/messages/rust-types.ts';
import { TypedReader } from '../../../src/messages/typed-reader.ts';
import { misfitOf } from '../../../src/messages/write-back.ts';
import '../support/seed.ts';

const inferred = (...lines) => inferTypes(lines.map(parseExactly));
const textOf = (...lines) =>
  typesText(inferred(...lines))
    .replace(/\s+/g, ' ')
    .trim();

test.each([
  ['a whole number and a float', ['1', '2.5'], 'f64'],
  ['a negative number', ['1', '-2'], 'i32'],
  ['a 64-bit id', ['18446744073709551615', '1'], 'u64'],
  ['a null', ['"a"', 'null'], 'Option<String>'],
  ['only nulls', ['null', 'null'], 'Option<String>'],
  ['only empty lists', ['[]', '[]'], 'Vec<String>'],
  ['nested lists', ['[[1],[]]', '[[0.5]]'], 'Vec<Vec<f64>>'],
  ['keys that are data', ['{"17":true}', '{"4":false}'], 'BTreeMap<String, bool>'],
])('a field with %s', (_, values, type) => {
  expect(textOf(...values.map((value) => `{"a":${value}}`))).toBe(`struct Message { a: ${type}, }`);
});

test('an absent field stays absent', () => {
  expect(textOf('{"a":1,"b":1}', '{"a":1}')).toContain(
    '#[serde(skip_serializing_if = "Option::is_none")] b: Option<u32>',
  );
});

test('mixed values make an untagged enum, and a deciding key a tagged one', () => {
  expect(textOf('{"a":1}', '{"a":"x"}')).toContain(
    '#[serde(untagged)] enum A { U32(u32), Text(String), }',
  );
  const [click, quit] = ['{"type":"click","x":1}', '{"type":"quit"}'];
  expect(textOf(click, click, quit, quit)).toMatch(/tag = "type".* Click\(Click\), .* Quit, }/);
});

test('a tree is one type that holds itself', () => {
  expect(textOf('{"n":1,"kids":[{"n":2,"kids":[{"n":3,"kids":[]}]}]}')).toBe(
    'struct Message { n: u32, kids: Vec<Message>, }',
  );
});

test('keys become distinct Rust names, and stay text', () => {
  const keys = ['type', 'user id', 'userId', 'größe', '名前', '")] fn x() {}\n'];
  const [{ members }] = inferred(
    JSON.stringify(Object.fromEntries(keys.map((key) => [key, 1]))),
  ).items;
  expect(members.map(({ name }) => name)).toEqual([
    'type_',
    'user_id',
    'user_id_2',
    'gro_e',
    'field',
    'fn_x',
  ]);
  expect(members[5].attributes).toEqual([String.raw`#[serde(rename = "\")] fn x() {}\u{a}")]`]);
});

test.each([
  ['struct Message { a: Date }', 'Line 1: Date is neither defined'],
  ['struct Message {\n a: u8\n b: u8 }', 'Line 3: expected ","'],
  ['struct A(u8); struct B(u8);', 'no type named Message'],
])('edited types are refused with their cause: %j', (text, cause) => {
  expect(() => parseTypes(text)).toThrow(cause);
});

test('edited types may be ordinary Rust', () => {
  const text =
    'use std::x;\n/// Doc\n#[derive(Debug)]\npub struct Message { pub a: Vec<u8> } // end';
  expect(typesText(parseTypes(text))).toBe('struct Message {\n    a: Vec<u8>,\n}\n');
});

const caseOf = (name: string) =>
  readFileSync(`tests/fixtures/messages/${name}.jsonl`, 'utf8').trim().split('\n');

function expectWrittenBack(lines: string[], types: Types) {
  const reader = new TypedReader(types);
  for (const value of lines.map(parseExactly)) {
    expect(reader.read(value)).toHaveProperty('value');
    expect(misfitOf(reader, value)).toBeUndefined();
  }
}

test.each([
  ['prices', 'struct Message { t: u32, px: BTreeMap<String, f64>, }'],
  ['addresses-as-keys', 'struct Message { id: u32, acl: BTreeMap<String, String>, }'],
  ['m1-attributes-are-a-map', 'struct Message { span: u32, attrs: BTreeMap<String, String>, }'],
  ['m2-counters-are-a-map', 'struct Message { player: u32, bought: BTreeMap<String, u32>, }'],
  ['sparse', /^struct Message { id: String, msg: String, .* field_a: Option<String>,/],
  ['wide', /^struct Message { col_0: u32, col_1: String, .* col_200: f64, }$/],
  [
    'm3-tag-beside-payload',
    'struct Message { id: u32, #[serde(flatten)] payload: Payload, } #[serde(tag = "type", content = "payload")] enum Payload { Opened(Opened), Moved(Moved), Said(Said), }',
  ],
  [
    'm4-one-key-of-several',
    /^struct Message { head: Vec<HeadItem>, body: Vec<HeadItem>, } struct HeadItem { key: String, value: Value, } enum Value {.* TextValue\(String\),.* WholeValue\(u32\),.* FlagValue\(bool\), }$/,
  ],
  [
    'm5-positional-arrays',
    'type Message = (u32, MessageItem, String, String); struct MessageItem { levels: Vec<[String; 3]>, }',
  ],
  ['null-and-absent', /double_option.* deleted_at: Option<Option<u32>>/],
  ['bigint', 'struct Message { wei: u128, }'],
  ['private-tag', /^(?!.*private)struct Message { asset_tag: String,/i],
])('%s gets the types that an engineer would write, and is written back', (name, expected) => {
  expect(textOf(...caseOf(name))).toMatch(expected);
  expectWrittenBack(caseOf(name), inferred(...caseOf(name)));
});

test("a tag's values stay out of the types unless they are a program's names", () => {
  const [one, two] = ['{"type":"Ann Lee","a":1}', '{"type":"bo@corp.example","b":1}'];
  expect(textOf(one, one, two, two)).toMatch(/^struct Message { .* type_: String/);
});

test('a time beside a price is a tuple, and a point is an array', () => {
  const lines = Array.from({ length: 8 }, (_, n) => `{"tick":[${n},1.5],"at":[0.5,${n}.5]}`);
  expect(textOf(...lines)).toBe('struct Message { tick: (u32, f64), at: [f64; 2], }');
});

test('a doubtful choice is recorded, and can be turned round', () => {
  const turned = (name: string, path: string, choice: Choice) => {
    const types = inferTypes(caseOf(name).map(parseExactly), new Map([[path, choice]]));
    expectWrittenBack(caseOf(name), types);
    return typesText(types);
  };
  expect(inferred(...caseOf('m2-counters-are-a-map')).doubts).toEqual([
    { path: '/bought', choice: 'map', why: 'varying' },
  ]);
  expect(inferred(...caseOf('sparse')).doubts).toEqual([
    { path: '/', choice: 'struct', why: 'steadyCore' },
  ]);
  expect(inferred(...caseOf('prices')).doubts).toEqual([]);
  expect(turned('m2-counters-are-a-map', '/bought', 'struct')).toContain('rope: Option<u32>');
  expect(turned('sparse', '/', 'map')).toBe('type Message = BTreeMap<String, String>;\n');
  expect(() => turned('sparse', '/id', 'map')).toThrow('no object at /id');
});

test('past the limit on fields there are still types, and then a refusal', () => {
  const lineOf = (count: number) => `{${Array.from({ length: count }, (_, n) => `"c${n}":1`)}}`;
  const types = inferred(lineOf(2001), lineOf(2001));
  expect(types.items[0].members).toHaveLength(2001);
  expect(() => checkFieldCount(types)).toThrow('2,001 fields, and the limit is 2,000');
  expect(() => checkFieldCount(inferred(lineOf(2000), lineOf(2000)))).not.toThrow();
});

const key = fc.oneof(
  fc.constantFrom('type', 'kids', 'a', 'A', 'a b', 'self', '7', '__proto__'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(
      'null',
      'true',
      '"x"',
      '"y"',
      '0',
      '-1',
      '0.5',
      '1e3',
      '9007199254740993',
      '-9007199254740993',
      '18446744073709551615',
    ),
    fc.array(tie('json'), { maxLength: 3 }).map((items) => `[${items}]`),
    tie('object'),
    tie('object'),
  ),
  object: fc
    .uniqueArray(fc.tuple(key, tie('json')), { maxLength: 4, selector: ([name]) => name })
    .map((pairs) => `{${pairs.map(([name, value]) => `${JSON.stringify(name)}:${value}`)}}`),
}));

/** Few keys and tags, so that enums, tuples and shared shapes really arise. */
const small = fc.constantFrom('null', '1', '-1', '"x"', '[1,"x"]', '[]', '{"a":1}', '{"b":"x"}');
const event = fc
  .tuple(fc.constantFrom('a', 'b'), fc.oneof(small, json), small)
  .map(([tag, body, other]) => `{"type":"${tag}","body":{"${tag}":${body}},"c":${other}}`);
const repeated = fc
  .array(fc.oneof(event, event, event, json), { minLength: 1, maxLength: 4 })
  .map((lines) => [...lines, ...lines]);

test('whatever is inferred writes back equal, and has valid names', () => {
  fc.assert(
    fc.property(fc.oneof(fc.array(json, { minLength: 1, maxLength: 8 }), repeated), (lines) => {
      expect(lines.map(parseExactly).map(writeExactly)).toEqual(lines);
      const types = inferred(...lines);
      expectWrittenBack(lines, types);
      expectWrittenBack(lines, parseTypes(typesText(types)));
      for (const named of [types.items, ...types.items.map(({ members }) => members)]) {
        const names = named.map(({ name }) => name);
        expect(
          [...new Set(names)].filter((name) => /^(?![Ss]elf$|type$)[A-Za-z]\w*$/.test(name)),
        ).toEqual(names);
      }
    }),
    { numRuns: 200 },
  );
});
