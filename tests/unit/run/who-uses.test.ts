import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { refreshed } from '../../../runner/checks/survey.ts';
import { programsUsing } from '../../../src/run/who-uses.ts';

const root = mkdtempSync(join(tmpdir(), 'wirerate-'));
afterAll(() => rmSync(root, { recursive: true }));

function repository(name, files) {
  const cwd = join(root, name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const git = (line) => execFileSync('git', line.split(' '), { cwd, stdio: 'pipe' });
  git('init');
  git('add .');
  git('-c user.name=Test -c user.email=test@example.org -c commit.gpgsign=false commit -m First');
  return cwd;
}

const published = (name, version, more = '') =>
  `[[package]]\nname = "${name}"\nversion = "${version}"\nsource = "registry+x"\n${more}\n`;
const own = (...dependencies) =>
  `[[package]]\nname = "app"\nversion = "0.1.0"\ndependencies = ${JSON.stringify(dependencies)}\n`;

test('a survey counts only what a program depends on itself', () => {
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const locked = repository('locked', {
    'Cargo.lock':
      own('bincode 1.3.3', 'prost', 'rand') +
      published('bincode', '1.3.3') +
      published('bincode', '2.0.1') +
      published('prost', '0.14.0', 'dependencies = ["serde_json"]') +
      published('rand', '0.9.0') +
      published('serde_json', '1.0.1'),
    'fuzz/Cargo.lock': own('rkyv') + published('rkyv', '0.8.0'),
  });
  const library = repository('library', {
    'Cargo.toml': `[dependencies]\nold = { package = "bincode", version = "1" }\n[target.'cfg(unix)'.dev-dependencies]\npostcard = "1.1"`,
  });
  const [gone, never] = ['gone', 'never'].map((name) => join(root, name));
  const before = {
    list: {},
    programs: [{ repository: gone, direct: { ron: ['0.8.0'] } }],
    skipped: [],
  };

  const { programs, skipped } = refreshed(before, [locked, library, gone, never]);
  expect(programs.map(({ from, direct }) => [from, direct])).toEqual([
    ['lockfile', { bincode: ['1.3.3'], prost: ['0.14.0'] }],
    ['manifest', { bincode: ['1'], postcard: ['1.1'] }],
    [undefined, { ron: ['0.8.0'] }],
  ]);
  expect(programs[0].commit).toMatch(/^[\da-f]{10}$/);
  expect(skipped).toEqual([{ repository: never }]);
});

test('bincode’s two lines are counted apart', () => {
  const [first, second] = ['1.0.0', '2.0.0'].map((from) =>
    programsUsing({ crate: 'bincode', from }),
  );
  expect(Math.min(first.length, second.length)).toBeGreaterThan(0);
  expect(first.filter((program) => !second.includes(program)).length).toBeGreaterThan(0);
});
