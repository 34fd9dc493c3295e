import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isNumber, parseExactly, writeExactly } from '../../../src/messages/exact-json.ts';
import { inferTypes } from '../../../src/messages/infer.ts';
import { parseTypes } from '../../../src/messages/parse-types.ts';
import { rustString, typesText } from '../../../src/messages/rust-types.ts';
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

/** Whether serde would load `value` as `type` and lose nothing, by serde's documented rules. */
function fits(value, { name, inner }, items) {
  if (name === 'Option') return value === null || fits(value, inner, items);
  if (name === 'Box') return fits(value, inner, items);
  if (name === 'Vec') return Array.isArray(value) && value.every((it) => fits(it, inner, items));
  if (name === 'BTreeMap')
    return value instanceof Map && [...value.values()].every((it) => fits(it, inner, items));
  if (name === 'String' || name === 'bool')
    return typeof value === (name === 'bool' ? 'boolean' : 'string');
  if (/^[uif]\d+$/.test(name)) {
    if (!isNumber(value)) return false;
    const whole = /^(0|-?[1-9]\d*)$/.test(value.digits) ? BigInt(value.digits) : undefined;
    if (name === 'f64')
      return (
        whole === undefined ||
        whole >= 2n ** 64n ||
        whole < -(2n ** 63n) ||
        BigInt(Number(whole)) === whole
      );
    return (
      whole !== undefined &&
      BigInt[name[0] === 'u' ? 'asUintN' : 'asIntN'](Number(name.slice(1)), whole) === whole
    );
  }
  const { kind, attributes, members } = items.find((item) => item.name === name);
  if (attributes.includes('#[serde(untagged)]'))
    return members.some(({ type }) => fits(value, type, items));
  if (!(value instanceof Map)) return false;
  const isFor = (member, key) =>
    member.attributes.join().includes('rename = ')
      ? member.attributes.join().includes(`rename = ${rustString(key)}`)
      : member.name === key;
  if (kind === 'enum') {
    const tag = [...value.keys()].find((key) => attributes[0].includes(`tag = ${rustString(key)}`));
    const rest = new Map([...value].filter(([key]) => key !== tag));
    const { type } = members.find((member) => isFor(member, value.get(tag)));
    return type ? fits(rest, type, items) : rest.size === 0;
  }
  const keys = [...value.keys()];
  return (
    keys.every((key) =>
      members.some((it) => isFor(it, key) && fits(value.get(key), it.type, items)),
    ) && members.every((it) => it.type.name === 'Option' || keys.some((key) => isFor(it, key)))
  );
}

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

test('any messages fit their types, whose names are valid and whose text reads back', () => {
  fc.assert(
    fc.property(fc.array(json, { minLength: 1, maxLength: 8 }), (lines) => {
      const values = lines.map(parseExactly);
      expect(values.map(writeExactly)).toEqual(lines);
      const types = inferTypes(values);
      for (const value of values) expect(fits(value, types.root, types.items)).toBe(true);
      for (const named of [types.items, ...types.items.map(({ members }) => members)]) {
        const names = named.map(({ name }) => name);
        expect(
          [...new Set(names)].filter((name) => /^(?![Ss]elf$|type$)[A-Za-z]\w*$/.test(name)),
        ).toEqual(names);
      }
      expect(parseTypes(typesText(types))).toEqual(types);
    }),
  );
});
