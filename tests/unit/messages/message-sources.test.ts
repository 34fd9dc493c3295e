import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { beginsAsMessages } from '../../../src/messages/message-sources.ts';

const START = 100_000;
const startsIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8').slice(0, START)]);

test.each([
  ...startsIn('data/runs', /\.json$/),
  ...startsIn('tests/fixtures/bench-output', /\.(jsonl?|log|txt|md)$/),
  ['a log after JSON', '{"a":1}\nser/x time:   [1.0 µs 1.1 µs 1.2 µs]\n'],
  ['a log after a print', '[src/lib.rs:3] x = 1\nBenchmarking x\n'],
])('%s is left to the readers of results', (_, start) => {
  expect(beginsAsMessages(start)).toBe(false);
});

test.each([
  ...startsIn('tests/fixtures/messages', /\.jsonl?$/),
  ['a lone message with a key of runs', '{"format":"png","version":2}'],
  ['lines with keys of results', '{"datasets":[1],"reason":{}}\n{"datasets":[],"reason":{}}\n'],
  ['a message that quotes a log', '{"line":"x time:   [1.0 µs 1.1 µs 1.2 µs]"}'],
  ['a code fence', '```json\n{"a":1}\n```'],
])('%s is taken for messages', (_, start) => {
  expect(beginsAsMessages(start)).toBe(true);
});
