// Packs a copy of the project, installs the tarball elsewhere and uses it as a person would.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { fixture } from '../unit/support/runs.ts';
import { withValue } from '../unit/support/with-value.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const NOT_SOURCE = /^(\.git|node_modules|runner|dist|command|test-results)$/;
const MANIFEST = 'site/.wirerate-manifest.json';
const RUN = fixture('run-version-1.json');
const LOG = `log/alpha/serialize     time:   [1.0000 ms 1.5000 ms 2.0000 ms]
log/alpha/deserialize   time:   [2.0000 ms 2.5000 ms 3.0000 ms]
log/alpha/size 1234
`;
const runOn = (date: string) => withValue(RUN, 'date', date);

const scratch = fs.mkdtempSync(join(tmpdir(), 'wirerate-command-'));
const installed = join(scratch, 'installed');
const command = join(installed, 'node_modules/.bin/wirerate');
// Vitest's NODE_ENV would make a development bundle, and npm's own variables name the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_)/.test(name)),
);
let cwd: string;

beforeAll(() => {
  const source = join(scratch, 'source');
  const npm = (folder: string, ...args: string[]) =>
    execFileSync('npm', [...args, '--offline'], { cwd: folder, env, stdio: 'pipe' });
  fs.cpSync(ROOT, source, {
    recursive: true,
    filter: (path) => !NOT_SOURCE.test(relative(ROOT, path)),
  });
  fs.symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'));
  fs.mkdirSync(installed);
  // Packing runs `prepare`, as `npm ci` does, and a bad run file must not fail it.
  fs.writeFileSync(join(source, 'data/runs/spoilt.json'), '{');
  npm(source, 'pack', '--pack-destination', installed);
  fs.rmSync(source, { recursive: true });

  const [tarball] = fs.readdirSync(installed);
  fs.writeFileSync(join(installed, 'package.json'), '{}');
  npm(installed, 'install', '--no-audit', `./${tarball}`);
  fs.rmSync(join(installed, 'node_modules/wirerate/data/runs/spoilt.json'));
}, 120_000);
afterAll(() => fs.rmSync(scratch, { recursive: true }));
beforeEach(() => void (cwd = fs.mkdtempSync(join(scratch, 'work-'))));

const read = (path: string) => fs.readFileSync(join(cwd, path), 'utf8');
const exists = (path: string) => fs.existsSync(join(cwd, path));
const list = (path: string) => fs.readdirSync(join(cwd, path), { recursive: true }).sort();

function write(files: Record<string, string>) {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(cwd, path)), { recursive: true });
    fs.writeFileSync(join(cwd, path), content);
  }
}

function wirerate(line: string, expectedStatus = 0) {
  const args = line.split(' ').filter(Boolean);
  const result = spawnSync(command, args, { cwd, env, encoding: 'utf8', timeout: 25_000 });
  expect(result.status, result.stderr).toBe(expectedStatus);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  return result;
}

function runsIn(page: string): Record<string, { harness: string; file: string }> {
  const index = JSON.parse(/id="site-index">(.*?)<\/script>/s.exec(page)?.[1] ?? '');
  const runs = index.allRunsFile ? JSON.parse(read(`site/${index.allRunsFile}`)) : index.runs;
  return Object.fromEntries(runs.map((run) => [run.id, run]));
}
const builtRuns = () => runsIn(read('site/index.html'));

async function serve(...args: string[]): Promise<URL> {
  const child = spawn(command, ['serve', '--port', '0', ...args], { cwd, env });
  onTestFinished(() => void child.kill());
  for await (const line of createInterface(child.stdout)) {
    if (line.startsWith('http')) return new URL(line);
  }
  throw new Error(`serve printed no link: ${child.stderr.read()}`);
}

test('the package brings no other package', () => {
  const names = fs.readdirSync(join(installed, 'node_modules'));
  expect(names.filter((name) => !name.startsWith('.'))).toEqual(['wirerate']);
});

test.each(['--help', 'build -h'])('%s lists every command', (line) => {
  expect(wirerate(line).stdout).toMatch(/serve.*--port.*build.*--out.*import.*--credit/s);
});

test.each([
  ['', 2, 'Give a command'],
  ['constructor', 2, 'not a command'],
  ['build', 2, 'needs --out'],
  ['build --output site', 2, '--output'],
  ['serve --port 65536', 2, 'whole number'],
  ['import a.json a.json', 2, 'exactly one'],
  ['import a.json --id ../up', 2, 'cannot be an id'],
  ['import a.json --date 2026-02-30', 2, 'real date'],
  ['import a.json --credit=', 2, 'needs some text'],
  ['import empty.log', 1, /empty\.log cannot be used.*empty/s],
  ['serve --port 0 missing.json', 1, /missing\.json.*no such file/s],
  ['build a.json empty.log --out site', 1, 'empty.log cannot be used'],
  ['build junk --out site', 1, 'junk holds no usable results'],
  ['build a.json other --out site', 1, 'id "a": a.json and other/a.json'],
  ['build 2025-06-26.json --out site', 1, 'id "2025-06-26"'],
  ['build --out a.json', 1, 'a.json is a file'],
])('"%s" exits with %i, names the cause and writes nothing', (line, status, cause) => {
  write({ 'a.json': RUN, '2025-06-26.json': RUN, 'other/a.json': runOn('2030-01-01') });
  write({ 'empty.log': '', 'junk/notes.md': 'Hello' });
  const before = list('.');
  expect(wirerate(line, status).stderr).toMatch(cause);
  expect(list('.')).toEqual(before);
});

describe('serve', () => {
  test('links to the newest added run, and serves the page and its files gzipped', async () => {
    write({ 'z.json': runOn('2019-01-01'), 'a & b.json': runOn('2019-02-01') });
    const link = await serve('.');
    expect([link.hostname, link.searchParams.get('run')]).toEqual(['127.0.0.1', 'a & b']);

    const response = await fetch(link);
    expect(response.headers.get('content-encoding')).toBe('gzip');
    const page = await response.text();
    expect(page).toMatch(/Content-Security-Policy.*<style>.*<tbody/s);
    const script = await fetch(new URL(/type="module"[^>]* src="(.*?)"/.exec(page)?.[1], link));
    expect(script.headers.get('content-type')).toContain('text/javascript');
    const header = await fetch(new URL(/figures\/\w+\.json/.exec(page)?.[0], link));
    expect(header.status).toBe(200);
  });

  test('gives out only the site, only to localhost, and names a taken port', async () => {
    write({ 'private.json': RUN });
    const link = await serve();
    const statusFor = (host: string) =>
      new Promise((resolve) => get(link, { headers: { host } }, (r) => resolve(r.statusCode)));
    expect(await statusFor('localhost')).toBe(200);
    expect(await statusFor('elsewhere.invalid')).toBe(403);
    expect((await fetch(new URL('private.json', link))).status).toBe(404);
    expect(wirerate(`serve --port ${link.port}`, 1).stderr).toContain(`${link.port} is in use`);
  });
});

describe('build', () => {
  test('in a folder, prefers a usable JSON to its log, and names what it skips', () => {
    write({ 'in/both.json': RUN, 'in/both.log': LOG, 'in/spoilt.json': '', 'in/spoilt.log': LOG });
    write({ 'in/notes.md': 'Hello', 'in/old/a.json': RUN, 'in/.hidden': '' });
    const { stderr } = wirerate('build in in/both.json --out site');

    const skipped = [...stderr.matchAll(/Skipped: in\/(\S+)/g)].map(([, name]) => name);
    expect(skipped).toEqual(['notes.md', 'old', 'spoilt.json']);
    const runs = builtRuns();
    expect(runs.both.harness).toBe(JSON.parse(RUN).harness.name);
    expect(runs.spoilt.harness).toBe('rust_serialization_benchmark');
    expect(runs).toHaveProperty('2025-06-26');
  });

  test('deletes its own stale files, and nothing else', () => {
    const strangers = { 'site/CNAME': 'name', 'site/figures/mine.json': '[]' };
    write({ ...strangers, 'a.json': RUN, 'b.json': runOn('2019-01-01') });
    wirerate('build a.json b.json --out site');
    const { a, b } = builtRuns();
    write({ [`site/${b.file}`]: 'edited' });
    expect(exists(`site/${a.file}`)).toBe(true);

    wirerate('build --out site');
    expect(exists(`site/${a.file}`)).toBe(false);
    expect(read(`site/${b.file}`)).toBe('edited');
    expect(Object.keys(strangers).map(read)).toEqual(Object.values(strangers));
  });

  test.each(['index.html', 'assets', '.wirerate-manifest.json'])(
    'spares a stranger’s %s',
    (name) => {
      write({ [`site/${name}`]: 'mine' });
      expect(wirerate('build --out site', 1).stderr).toContain(`site/${name}`);
      expect([list('site'), read(`site/${name}`)]).toEqual([[name], 'mine']);
    },
  );

  test('follows neither a link nor a manifest out of the folder', () => {
    write({ 'outside/keep': 'mine', 'site/CNAME': '' });
    fs.symlinkSync('../outside', join(cwd, 'site/figures'));
    expect(wirerate('build --out site', 1).stderr).toContain('in the way');

    fs.unlinkSync(join(cwd, 'site/figures'));
    const sha256 = createHash('sha256').update('mine').digest('hex');
    const files = [{ path: '../outside/keep', sha256 }];
    write({ [MANIFEST]: JSON.stringify({ format: 'wirerate-build', files }) });
    expect(wirerate('build --out site', 1).stderr).toContain('damaged');
    expect(list('outside')).toEqual(['keep']);
  });
});

describe('import', () => {
  test('converts a log, with an id, a date and a credit, to a run that builds', () => {
    write({ 'bench.txt': LOG });
    wirerate('import bench.txt --id mine --date 2026-03-01 --credit Us');
    const run = JSON.parse(read('data/runs/mine.json'));
    expect(run).toMatchObject({
      format: 'wirerate-run',
      date: '2026-03-01',
      source: { credit: 'Us' },
    });
    expect(run.datasets[0].rows[0].figures).toContainEqual(
      expect.objectContaining({ measurement: 'serialize', low: 1e6, value: 1.5e6, high: 2e6 }),
    );
    wirerate('build data/runs --out site');
    expect(builtRuns()).toHaveProperty('mine');
  });

  test('lets --date, not the name, decide a data set’s revision', () => {
    write({ '2024-01-01.log': LOG.replaceAll('log/', 'mk48/') });
    wirerate('import 2024-01-01.log --date 2026-03-01');
    expect(JSON.parse(read('data/runs/2024-01-01.json')).datasets[0].revision).toBe('2');
  });

  test('keeps a run as it is, and never overwrites or doubles an id', () => {
    write({ 'a.json': RUN, 'new.json': runOn('2030-01-01'), 'data/runs/b.log': LOG });
    wirerate('import a.json');
    for (const id of ['a', 'A', 'b']) {
      expect(wirerate(`import new.json --id ${id}`, 1).stderr).toContain('already exists');
    }
    expect(list('data/runs')).toEqual(['a.json', 'b.log']);
    expect(JSON.parse(read('data/runs/a.json'))).toEqual(JSON.parse(RUN));
  });
});
