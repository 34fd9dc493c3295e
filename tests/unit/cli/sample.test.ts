import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeExactly } from '../../../src/messages/exact-json.ts';
import { sampleMessages } from '../../../src/cli/measure/sample.ts';
import { Splitter } from '../../../src/messages/splitter.ts';
import { readText } from '../../../src/readers/open-run.ts';

const folder = mkdtempSync(join(tmpdir(), 'wirerate-sample-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function sampleOf(content, pointer?) {
  writeFileSync(join(folder, 'in.json'), content);
  const { messages } = await sampleMessages(join(folder, 'in.json'), pointer);
  return messages.map(({ value }) => writeExactly(value));
}

const MESSAGES = ['{"a":"é]"}', '{"a":"\\"}"}', '{"a":9007199254740993}', '{"b":[{},1.50]}'];
const LINES = `${MESSAGES.join('\n')}\n`;
const DOCUMENT = `{"x":[{"y":1}],"d":{"a/b":[${MESSAGES}]}}`;

test.each([
  ['JSON Lines', LINES],
  ['lines with Windows ends and gaps', LINES.replaceAll('\n', '\r\n\r\n')],
  ['lines with old Mac ends', LINES.replaceAll('\n', '\r')],
  ['lines with a byte order mark and no last end', `\uFEFF${LINES.trim()}`],
  ['UTF-16 from PowerShell', Buffer.from(`\uFEFF${LINES}`, 'utf16le')],
  ['an array', `[${MESSAGES}]`],
  ['an indented array', `[\n  ${MESSAGES.join(',\n  ')}\n]\n`],
  ['an array inside a document', DOCUMENT, '/d/a~1b'],
])('%s gives the same messages', async (_, content, pointer) => {
  expect(await sampleOf(content, pointer)).toEqual(MESSAGES);
});

test('a folder is read in natural order', async () => {
  mkdirSync(join(folder, 'many'));
  ['1', '2', '10', '11'].forEach((name, at) =>
    writeFileSync(join(folder, `many/${name}.json`), MESSAGES[at]),
  );
  const { messages } = await sampleMessages(join(folder, 'many'));
  expect(messages.map(({ value }) => writeExactly(value))).toEqual(MESSAGES);
});

test('a chunk may end anywhere', () => {
  const pieces = [];
  const splitter = new Splitter(['d', 'a/b'], ({ text }) => pieces.push(text));
  for (const character of DOCUMENT) splitter.write(character);
  expect(pieces).toEqual(MESSAGES);
});

test.each([
  ['a bad line', `${LINES}{"a":oops}\n${LINES}`, /line 5 is not valid JSON/],
  ['a line that is cut', `${LINES}{"a":"cut\n${LINES}`, /line 5 is not valid JSON/],
  ['three messages', '1\n2\n3\n', /holds 3 messages/],
  ['a document', DOCUMENT, /add --at \/x/],
  ['an array that is cut', `[${MESSAGES}`, /cut short/],
  ['a code page', Buffer.from(LINES, 'latin1'), /Save it as UTF-8/],
  ['a huge message', `${LINES}"${'x'.repeat(1_000_001)}"`, /line 5 .* 1 MB/],
  ['nesting past the limit', `${LINES}${'['.repeat(200)}${']'.repeat(200)}`, /line 5: .* 100 deep/],
])('%s is refused', async (_, content, cause) => {
  await expect(sampleOf(content)).rejects.toThrow(cause);
});

test('a long file is sampled from start to end, in blocks of neighbours, with no repeat', async () => {
  const numbers = (await sampleOf(Array.from({ length: 50_000 }, (_, at) => at).join('\n'))).map(
    Number,
  );
  expect(numbers.length).toBeGreaterThan(5000);
  expect(numbers.length).toBeLessThanOrEqual(10_000);
  expect(new Set(numbers).size).toBe(numbers.length);
  expect(numbers[255]).toBe(255);
  expect(numbers.at(-1)).toBeGreaterThan(47_000);
});

test.each([
  [LINES, 'events.jsonl', /wirerate measure events\.jsonl$/],
  [`[${MESSAGES}]`, "it's mine.json", /wirerate measure 'it'\\''s mine\.json'$/],
  [DOCUMENT, 'a.json', /wirerate measure a\.json --at \/x$/],
])('messages that are opened as results get their command', (text, name, command) => {
  expect(() => readText(text, name)).toThrow(command);
});
