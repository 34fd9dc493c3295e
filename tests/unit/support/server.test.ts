import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { serveFolder } from '../../browser/support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'wirerate-server-'));
mkdirSync(join(folder, 'site'));
writeFileSync(join(folder, 'site/index.html'), 'home');
writeFileSync(join(folder, 'beside.txt'), 'not part of the site');
const site = await serveFolder(join(folder, 'site'));

afterAll(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

test('the index is served gzipped under the sub-path', async () => {
  const response = await fetch(`${site.url}?bw=1mbit`);
  expect(response.url).toContain('/wirerate/');
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(await response.text()).toBe('home');
});

test('the sub-path gains its slash and keeps its query', async () => {
  expect((await fetch(`${site.url.slice(0, -1)}?a=1`)).url).toBe(`${site.url}?a=1`);
});

test.each(['absent.js', '/index.html', '..%2Fbeside.txt', '%'])('%s is a 404', async (path) => {
  expect((await fetch(new URL(path, site.url))).status).toBe(404);
});
