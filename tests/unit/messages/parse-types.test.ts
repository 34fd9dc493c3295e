import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseTypes } from '../../../src/messages/parse-types.ts';
import { typesText } from '../../../src/messages/rust-types.ts';

const fixture = (name) => readFileSync(`tests/fixtures/messages/${name}`, 'utf8');

test.each(['t1-ordinary-rust.rs', 't2-serde-bytes.rs'])('%s is printed as written', (name) => {
  expect(typesText(parseTypes(fixture(name)))).toBe(fixture(name).replace(/^use .*\n\n/, ''));
});

test('a file from a real program is read, and survives printing', () => {
  const types = parseTypes(fixture('awkward.rs'));
  expect(types.root).toEqual({ name: 'Event' });
  expect(types.items.at(-1).attributes).toEqual(['#[serde(rename_all = "camelCase")]']);
  expect(types.items.at(-1).members).toHaveLength(19);
  expect(parseTypes(typesText(types))).toEqual(types);
});

test.each([
  ['a: &str', /reference.*String/],
  ["a: Cow<'static, str>", /Cow.*String/],
  ['a: Arc<u8>', /Arc.*Box/],
  ['a: IndexMap<String, u8>', /IndexMap.*HashMap/],
  ['a: serde_json::Value', /Value.*untagged enum/],
  ['a: DateTime<Local>', /DateTime<Utc>/],
  ['a: jiff::Timestamp', /jiff.*DateTime<Utc>/],
  ['a: Box<[u8]>', /slice.*Vec/],
  ['a: [u8; 33]', /more than 32.*Vec/],
  ['a: HashMap<u8, u8, Fast>', /hasher/],
  ['#[serde(with = "hex")] a: Vec<u8>', /"hex".*type that is sent/],
  ['#[serde(default = "one")] a: u8', /"one".*Option/],
  ['#[serde(skip_serializing_if = "is_zero")] a: u8', /is_zero.*Option::is_none/],
])('the field %s is refused by its line, with what to write', (field, advice) => {
  const read = () => parseTypes(`struct Message {\n${field},\n}`);
  expect(read).toThrow('Line 2: ');
  expect(read).toThrow(advice);
});

test.each([
  ['struct Message<T> { a: T }', 'generic'],
  ['struct Message(u8); impl Serialize for Message {}', 'hand-written Serialize'],
  ['struct Message(u8); struct Message(u8);', 'defined twice'],
  ['type Message = Vec<Message>;', 'alias holds itself'],
])('%s is refused', (text, cause) => {
  expect(() => parseTypes(text)).toThrow(cause);
});
