import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';

async function cacheIn(folder) {
  const root = fs.mkdtempSync(join(tmpdir(), 'wirerate-cache-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  fs.writeFileSync(join(root, 'file'), '');
  vi.resetModules();
  vi.doMock('env-paths', () => ({ default: () => ({ cache: join(root, folder) }) }));
  return import('../../../src/cli/measure/cache.ts');
}

test("an earlier release's cache is closed to others, and loses its programs only", async () => {
  const { CACHE_FOLDER, openCache } = await cacheIn('cache');
  const kept = [
    'runs/messages-2026-01-02T030405.json',
    'runs/messages-0123456789ab.json',
    'target/release/deps/libserde-0123456789abcdef.rlib',
    `messages-p${process.ppid}-0123456789ab/src/main.rs`,
  ];
  const removed = [
    'messages-0123456789ab/src/main.rs',
    '.unfinished-a1B2c3/src/main.rs',
    'target/release/messages-0123456789ab',
    'target/release/deps/messages_0123456789ab-0123456789abcdef.0.rcgu.o',
    'target/release/.fingerprint/messages-0123456789ab-0123456789abcdef/output-bin',
    `target/release/deps/messages_p${process.pid}_0123456789ab-0123456789abcdef`,
  ];
  for (const path of [...kept, ...removed]) {
    fs.mkdirSync(dirname(join(CACHE_FOLDER, path)), { recursive: true, mode: 0o755 });
    fs.writeFileSync(join(CACHE_FOLDER, path), 'PRIVATE');
  }
  openCache();
  expect([...kept, ...removed].filter((it) => fs.existsSync(join(CACHE_FOLDER, it)))).toEqual(kept);
  expect(fs.statSync(CACHE_FOLDER).mode & 0o777).toBe(0o700);
});

test('a cache that cannot be written is named, with the cause', async () => {
  const { CACHE_FOLDER, openCache } = await cacheIn('file');
  expect(openCache).toThrow(`Cannot build in the cache, ${CACHE_FOLDER}: not a directory.`);
});
