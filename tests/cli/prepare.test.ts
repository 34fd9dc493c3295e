// When `prepare` bundles. A stand-in for Vite says when it is called.
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';

const PREPARE = fileURLToPath(new URL('../../src/cli/prepare.js', import.meta.url));
const VITE = '#!/bin/sh\nmkdir -p command/dist; echo whole >command/dist/wirerate.js; echo bundled';
let cwd: string;

function write(path: string, content: string) {
  fs.mkdirSync(dirname(join(cwd, path)), { recursive: true });
  fs.writeFileSync(join(cwd, path), content, { mode: 0o755 });
}

function bundles(variables = {}): boolean {
  const env = { PATH: join(cwd, 'bin') + delimiter + process.env.PATH, ...variables };
  return execFileSync(process.execPath, [PREPARE], { cwd, env }).includes('bundled');
}

beforeEach(() => {
  cwd = fs.mkdtempSync(join(tmpdir(), 'wirerate-prepare-'));
  write('bin/vite', VITE);
  write('src/app/main.tsx', 'old');
  expect(bundles()).toBe(true);
});
afterEach(() => fs.rmSync(cwd, { recursive: true }));

test('bundles again after each change to a source or a bundle', () => {
  const sources = ['src/app/main.tsx', 'public/icon.svg', 'data/crates.json', 'index.html'];
  const settings = ['vite.config.ts', 'package-lock.json', '.env'];
  for (const path of [
    ...sources,
    ...settings,
    'runner/src/reference.rs',
    'command/dist/wirerate.js',
  ]) {
    write(path, 'new');
    expect(bundles(), path).toBe(true);
  }
  expect(bundles({ VITE_SITE_URL: 'https://example.org' })).toBe(true);
});

test('does not bundle again for a new run or a page of the docs', () => {
  write('data/runs/a.json', '{');
  write('docs/a.md', 'new');
  expect(bundles()).toBe(false);
});
