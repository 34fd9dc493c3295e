// What `measure` does with types before it needs Rust.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { measureCommand } from '../../../src/cli/measure/command.ts';

const CASES = 'tests/fixtures/messages';
const folder = mkdtempSync(join(tmpdir(), 'wirerate-types-'));
vi.spyOn(console, 'warn').mockImplementation(() => undefined);
afterAll(() => rmSync(folder, { recursive: true }));

test('types past the limit are written, as --map has them, and then refused', async () => {
  const [input, types] = [join(folder, 'wide.jsonl'), join(folder, 'wide.rs')];
  const line = `{"size":{"w":1},${Array.from({ length: 2000 }, (_, n) => `"c${n}":1`)}}\n`;
  writeFileSync(input, line.repeat(4));
  await expect(measureCommand([input, '--types', types, '--map', '.size'])).rejects.toThrow(
    '2,001 fields',
  );
  expect(readFileSync(types, 'utf8')).toMatch(/size: BTreeMap<String, u32>,[^]*c1999: u32/);
});

test.each([
  [[], 'newer.jsonl, line 1: /trace would be lost'],
  [['--struct', '/'], '--map and --struct do not change'],
])('edited types with %j are refused: %s', async (more, cause) => {
  await expect(
    measureCommand([`${CASES}/newer.jsonl`, '--types', `${CASES}/topics.rs`, ...more]),
  ).rejects.toThrow(cause);
});
