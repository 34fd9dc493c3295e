import { expect, test } from 'vitest';
import { chosenEntries } from '../../../src/cli/measure/entries.ts';
import { namedTypes, positionalTypes } from '../../../src/cli/measure/lowering.ts';
import { mainOf } from '../../../src/cli/measure/program.ts';
import { parseTypes } from '../../../src/messages/parse-types.ts';
import { typesText } from '../../../src/messages/rust-types.ts';

const positional = (text) => typesText(positionalTypes(namedTypes(parseTypes(text))));

function prostFields(fields, others = '') {
  const types = parseTypes(`struct Message { ${fields} } ${others}`);
  const main = mainOf(types, chosenEntries('prost'), new Map());
  const message = /pub struct P0 \{(.*)\}/.exec(main)[1];
  return [...message.matchAll(/#\[prost\((.*?), tag/g)].map(([, kind]) => kind);
}

test('a positional format keeps serde_bytes, and neither skips a field nor sends a skipped one', () => {
  const text = positional(`type Blob = Vec<u8>; struct Message {
    #[serde(skip)] cached: u8,
    #[serde(rename = "skip", with = "serde_bytes", skip_serializing_if = "Option::is_none")] a: Option<Blob>,
  }`);
  expect(text).toContain(
    'struct T0 {\n    #[serde(with = "serde_bytes")]\n    f0: Option<Vec<u8>>,\n}',
  );
});

test.each([
  ['PascalCase', 'BuyNow'],
  ['camelCase', 'buyNow'],
  ['lowercase', 'buynow'],
  ['snake_case', 'buy_now'],
  ['SCREAMING-KEBAB-CASE', 'BUY-NOW'],
])('a variant, whose name rmp-serde writes, keeps it under %s', (rule, name) => {
  const text = positional(
    `#[serde(rename_all = "${rule}")] enum Message { BuyNow, #[serde(rename = "s")] Sell }`,
  );
  expect([...text.matchAll(/rename = "(.*)"/g)].map(([, it]) => it)).toEqual([name, 's']);
});

test('prost gets bytes for bytes', () => {
  expect(prostFields('a: Vec<u8>, b: [u8; 4], c: ByteBuf, d: Uuid, e: Vec<Vec<u8>>')).toEqual([
    ...Array(4).fill('bytes'),
    'bytes, repeated',
  ]);
});

test('prost gets proto3, and no message for a newtype', () => {
  expect(
    prostFields('a: (u8, u8), b: Id, c: HashMap<Id, i8>, d: [f32; 2]', 'struct Id(u64);'),
  ).toEqual(['message, optional', 'uint64', 'hash_map = "uint64, sint32"', 'float, repeated']);
});

test("a user's own Timestamp is not the built-in one", () => {
  const text = positional('struct Message { at: Timestamp } struct Timestamp(u8);');
  expect(text).toContain('struct T1(u8);');
});
