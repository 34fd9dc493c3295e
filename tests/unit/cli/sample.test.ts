import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { writeExactly } from '../../../src/messages/exact-json.ts';
import { sampleMessages } from '../../../src/cli/measure/sample.ts';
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
  ['gzip', gzipSync(LINES)],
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

test('subfolders, rotated and packed files are read, and the rest is named', async () => {
  const root = join(folder, 'logs');
  mkdirSync(join(root, 'old'), { recursive: true });
  const files = {
    'a.jsonl': LINES,
    'a.jsonl.1': LINES,
    'a.jsonl.gz': gzipSync(LINES),
    'old/a.log-20260101.gz': Buffer.concat([gzipSync(LINES), gzipSync(LINES)]),
    'notes.md': LINES,
    'server.log': '[12:00] started\n[12:01] stopped\n',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content);
  const { total, skipped, warnings } = await sampleMessages(root);
  expect(total).toBe(16);
  expect(skipped).toEqual(['a.jsonl.gz', 'notes.md', 'server.log'].map((name) => join(root, name)));
  expect(warnings).toEqual([expect.stringContaining('notes.md')]);
});

test('documents that only wrap a list get a pointer to it', async () => {
  const { warnings } = await sampleMessages(
    'tests/fixtures/messages/m6-spans-inside-batches.jsonl',
  );
  expect(warnings).toEqual([expect.stringContaining("--at '/groups/*/scopes/*/items'")]);
});

test.each([
  ['gzip that is cut', gzipSync(LINES).subarray(0, 40), /gzip is cut short/],
  ['three messages', '1\n2\n3\n', /holds 3 messages/],
  ['a document', DOCUMENT, /add --at \/x/],
  ['an array that is cut', `[${MESSAGES}`, /cut short/],
  ['a code page', Buffer.from(LINES, 'latin1'), /Save it as UTF-8/],
  ['a huge message', `${LINES}"${'x'.repeat(1_000_001)}"`, /line 5 .* 1 MB/],
  ['nesting past the limit', `${LINES}${'['.repeat(200)}${']'.repeat(200)}`, /line 5 .* 100 deep/],
])('%s is refused', async (_, content, cause) => {
  await expect(sampleOf(content)).rejects.toThrow(cause);
});

test.each([
  [LINES, 'events.jsonl', /wirerate measure events\.jsonl$/],
  [`[${MESSAGES}]`, "it's mine.json", /wirerate measure 'it'\\''s mine\.json'$/],
  [DOCUMENT, 'a.json', /wirerate measure a\.json --at \/x$/],
])('messages that are opened as results get their command', (text, name, command) => {
  expect(() => readText(text, name)).toThrow(command);
});
