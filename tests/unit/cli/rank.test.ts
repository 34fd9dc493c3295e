import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readRunFile } from '../../../src/build/run-files.ts';
import { defaultOn, shelfOf } from '../../../src/cli/one-run.ts';
import { rankCommand } from '../../../src/cli/rank.ts';
import { localIdOf } from '../../../src/state/local/run-id.ts';

const NAMES = 'tests/fixtures/names';

afterEach(() => vi.restoreAllMocks());

async function ranked(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  await rankCommand([...args, '--format', 'json']);
  return JSON.parse(log.mock.lastCall[0]).rows;
}

test('an added file that times only decoding is ranked, by receiving', async () => {
  expect(await ranked('--add', `${NAMES}/b6-decoding-only.log`)).toMatchObject([
    { entry: 'sonic-rs', mode: 'receive', cpu_ns_per_message: 380 },
    { entry: 'simd-json', cpu_ns_per_message: 510 },
    { entry: 'serde_json', cpu_ns_per_message: 640 },
  ]);
});

test('a link to a run in a browser ranks the added file that it was made from', async () => {
  const [own, other] = ['own-data-set-called-log', 'b6-decoding-only'].map(
    (stem) => `${NAMES}/${stem}.log`,
  );
  const link = `https://example.org/?run=${localIdOf(readRunFile(own).run)}&codecs=none`;
  const rows = await ranked(link, '--add', other, '--add', own);
  expect(rows.find(({ entry }) => entry === 'bitcode')).toMatchObject({
    run: 'own-data-set-called-log',
    bytes_per_message: 120,
  });
  await expect(ranked(link)).rejects.toThrow('Give its file with --add');
});

test('a link that names a committed run ranks that, whatever is added', async () => {
  const [first] = await ranked('run=2025-06-26', '--add', `${NAMES}/b6-decoding-only.log`);
  expect(first.run).toBe('2025-06-26');
});

test('the default is found by date and kind, without reading the figures of other runs', () => {
  const folder = mkdtempSync(join(tmpdir(), 'wirerate-'));
  const text = readFileSync('data/runs/wirerate-2026-12-25_09-01-12.json', 'utf8');
  cpSync('data/runs/2025-06-26.json', join(folder, 'published.json'));
  writeFileSync(join(folder, 'a.json'), text);
  writeFileSync(join(folder, 'z.json'), text.replace('2026-12-25', '2026-01-01').slice(0, 20_000));
  writeFileSync(
    join(folder, 'own.json'),
    text.replace('2026-12-25', '2027-01-01').replace(/"generator": ?"\w+"/, '"generator":"own"'),
  );
  expect(defaultOn(shelfOf(folder, [])).id).toBe('a');
  rmSync(folder, { recursive: true });
});
