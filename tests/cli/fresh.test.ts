// The monthly workflow's script. Git is real, with a folder as its origin. cargo, npm and gh are
// stand-ins that note how they were called.
import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';

const inRepository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const COMMAND = [inRepository('node_modules/tsx/dist/cli.mjs'), inRepository('.github/fresh.ts')];

const STAND_INS = {
  cargo: `
    if [ -n "$FAIL" ]; then echo 'error: no matching package' >&2; exit 101; fi
    echo 'new lock' >runner/Cargo.lock
    echo '    Updating crates.io index
    Updating postcard v1.1.0 -> v1.2.0
    Updating libc v0.2.1 -> v0.2.2
   Unchanged flexon v0.4.8 (available: v0.4.9)' >&2`,
  npm: `
    cat runner/Cargo.lock >>"$HOME/calls"
    if [ "$4" = "$FAIL" ]; then echo "postcard broke at $4" >&2; exit 1; fi
    if [ "$4" = --output ]; then cp "$HOME/run.json" "$5"; fi`,
  gh: `if [ "$1" = pr ]; then cat >"$HOME/body"; fi`,
};

const figures = [{ measurement: 'size', value: 10, unit: 'bytes' }];
const RUN = {
  format: 'wirerate-run',
  version: 1,
  date: '2027-02-02T03:30:00Z',
  harness: { name: 'wirerate' },
  coverage: 'full',
  machine: { cpu: 'Test CPU' },
  codecs: [],
  entries: [
    { name: 'postcard', crate: 'postcard', version: '1.2.0' },
    { name: 'flexon', crate: 'flexon', version: '0.4.8' },
    { name: 'bitcode', crate: 'bitcode', version: '99.0.0' },
  ],
  datasets: [
    {
      id: 'log',
      generator: 'test',
      revision: '1',
      rows: [{ entry: 'postcard', framing: 'batch', figures }],
    },
  ],
};
const X86_FILE = 'data/runs/wirerate-2027-02-02_03-30-00-x86-64.json';
const LAST_MONTH = [
  'data/runs/wirerate-2027-01-x86-64.json',
  'data/runs/wirerate-2027-01-arm64.json',
];
const ARM_FILE = 'data/runs/wirerate-2027-02-02_03-30-00-arm64.json';

let home: string;
const read = (path: string) => fs.readFileSync(join(home, path), 'utf8');

function write(path: string, content: string) {
  fs.mkdirSync(dirname(join(home, path)), { recursive: true });
  fs.writeFileSync(join(home, path), content, { mode: 0o755 });
}

/** Nothing of the real environment but its programs, so no token and no Git settings. */
const environment = () => ({
  PATH: join(home, 'bin') + delimiter + process.env.PATH,
  HOME: home,
  GIT_CONFIG_NOSYSTEM: '1',
  GITHUB_REF_NAME: 'main',
  GITHUB_RUN_ID: '42',
  GITHUB_RUN_ATTEMPT: '1',
  GITHUB_SERVER_URL: 'https://github.invalid',
  GITHUB_REPOSITORY: 'owner/wirerate',
  GITHUB_STEP_SUMMARY: join(home, 'summary'),
});

const git = (folder: string, ...args: string[]) =>
  execFileSync('git', args, { cwd: join(home, folder), env: environment(), encoding: 'utf8' });
const proposedFiles = () => git('origin', 'diff', '--name-only', 'main', 'fresh/42-1').split('\n');

/** Each job has a clone of its own, as on GitHub. */
function job(name: string, machines: string[] = [], FAIL = '') {
  const cwd = fs.mkdtempSync(join(home, 'clone-'));
  git('.', 'clone', '--quiet', 'origin', cwd);
  const args = [...COMMAND, name, join(home, 'handed'), ...machines];
  const env = { ...environment(), FAIL };
  return spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
}
const propose = () => job('propose', ['x86-64', 'arm64']);

function handOverAnUpdate() {
  write('handed/Cargo.lock', 'new lock\n');
  write('handed/update.log', '    Updating libc v0.2.1 -> v0.2.2\n');
}

/** What npm would pack of the proposed branch. */
function packedRuns(): string[] {
  git('origin', 'switch', '--quiet', 'fresh/42-1');
  const { stdout } = spawnSync('npm', ['pack', '--dry-run', '--json'], {
    cwd: join(home, 'origin'),
    encoding: 'utf8',
  });
  const [{ files }] = Object.values<{ files: { path: string }[] }>(JSON.parse(stdout));
  return files
    .map(({ path }) => path)
    .filter((path) => path.startsWith('data/runs/'))
    .sort();
}

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), 'wirerate-fresh-'));
  for (const [name, script] of Object.entries(STAND_INS)) {
    write(`bin/${name}`, `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${script}\n`);
  }
  write('calls', '');
  write('run.json', JSON.stringify(RUN));
  write('origin/runner/Cargo.lock', 'old lock\n');
  write('origin/data/runs/earlier.json', '{}');
  const { files } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  for (const file of LAST_MONTH) write(`origin/${file}`, '{}');
  write(
    'origin/package.json',
    JSON.stringify({ name: 'w', version: '1.0.0', files: [...files, ...LAST_MONTH] }),
  );
  git('origin', 'init', '--quiet', '--initial-branch=main');
  git('origin', 'add', '.');
  git('origin', '-c', 'user.name=T', '-c', 'user.email=t@example.org', 'commit', '-m', 'Start');
});
afterEach(() => fs.rmSync(home, { recursive: true }));

test('two runs of the same second and their lock file become one pull request', () => {
  const jobs = [job('update'), job('measure', ['x86-64']), job('measure', ['arm64']), propose()];
  expect(jobs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);

  expect(proposedFiles()).toEqual([ARM_FILE, X86_FILE, 'package.json', 'runner/Cargo.lock', '']);
  expect(git('origin', 'show', `fresh/42-1:${ARM_FILE}`)).toBe(read('run.json'));
  expect(git('origin', 'show', 'fresh/42-1:runner/Cargo.lock')).toBe('new lock\n');
  const calls = read('calls');
  // With any further option, Cargo might move a pin.
  expect(calls).toContain(
    'cargo update --verbose --color=never --manifest-path runner/Cargo.toml\n',
  );
  expect(calls.match(/--verify\nnew lock\n.*--output .*\nnew lock\n/g)).toHaveLength(2);
  expect(calls).toMatch(/--output (.*)\n.*\n.*--probes --into \1\n.*\n.*--footprint --into \1\n/);
  expect(calls).toContain('gh pr create --base main --head fresh/42-1');
  expect(calls).not.toContain('--draft');

  const body = read('body');
  expect(body).toMatch(/no facts about them\.\n\n- bitcode 99\.0\.0\n\n/);
  expect(body).toMatch(/## Updated\n\n.*\n\n- postcard v1\.1\.0 -> v1\.2\.0\n\n/);
  expect(body).toMatch(/## Held back\n\n.*\n\n- flexon v0\.4\.8 \(available: v0\.4\.9\)\n/);
}, 300_000);

test('a failed verification is not measured, and makes the pull request a draft that says so', () => {
  handOverAnUpdate();
  write('handed/x86-64.json', JSON.stringify(RUN));
  expect(job('measure', ['arm64'], '--verify').status).toBe(1);
  expect(read('calls')).not.toContain('--output');

  expect(propose().status).toBe(1);
  expect(proposedFiles()).toEqual([X86_FILE, 'package.json', 'runner/Cargo.lock', '']);
  expect(read('calls')).toContain('--draft');
  expect(packedRuns()).toEqual(['data/runs/earlier.json', LAST_MONTH[1], X86_FILE]);
  expect(read('body')).toMatch(/^## No run on arm64\s+Verification failed:\s+postcard broke/);
  expect(read('body')).toContain('No measured crate has a new version.');
});

test('a broken build and a lost job give a summary, and no branch or pull request', () => {
  handOverAnUpdate();
  expect(job('measure', ['x86-64'], '--list').status).toBe(1);

  expect(propose()).toMatchObject({ status: 1, stderr: expect.stringContaining('Nothing was') });
  expect(read('summary')).toMatch(/x86-64\s+The build failed:\s+postcard broke/);
  expect(read('summary')).toMatch(/arm64\s+Its job left no result/);
  expect(read('summary')).toContain('libc v0.2.1 -> v0.2.2');
  expect(read('calls')).not.toMatch(/^gh /m);
  expect(git('origin', 'branch')).toBe('* main\n');
});

test('a damaged or partial run is not proposed', () => {
  handOverAnUpdate();
  write('handed/x86-64.json', '{"format":');
  write('handed/arm64.json', JSON.stringify({ ...RUN, coverage: 'partial' }));
  expect(propose().status).toBe(1);
  expect(read('summary')).toMatch(/x86-64\.json[^]*not a full, dated run/);
  expect(read('calls')).toBe('');
});

test('a failed update hands nothing on', () => {
  const { status, stdout } = job('update', [], 'yes');
  expect([status, stdout]).toEqual([1, 'error: no matching package\n']);
  expect(fs.existsSync(join(home, 'handed'))).toBe(false);
});

test('a missing machine is refused with the usage', () => {
  expect(job('measure')).toMatchObject({ status: 1, stderr: expect.stringContaining('Usage:') });
});
