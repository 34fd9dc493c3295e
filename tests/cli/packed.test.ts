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
const NOT_SOURCE = /^(\.git|node_modules|runner.(target|real-data)|dist|test-results)$/;
const MANIFEST = 'site/.wirerate-manifest.json';
const RUN = fixture('run-version-1.json');
const LOG = `log/alpha/serialize     time:   [1.0000 ms 1.5000 ms 2.0000 ms]
log/alpha/deserialize   time:   [2.0000 ms 2.5000 ms 3.0000 ms]
log/alpha/size 1234
`;
const runOn = (date: string) => withValue(RUN, 'date', date);

const scratch = fs.mkdtempSync(join(tmpdir(), 'wirerate-command-'));
const installed = join(scratch, 'installed');
const wholePackage = join(scratch, 'whole');
const command = join(installed, 'node_modules/.bin/wirerate');
// Vitest's NODE_ENV would make a development bundle, and npm's own variables name the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_)/.test(name)),
);
const npm = (folder: string, ...args: string[]) =>
  execFileSync('npm', ['--offline', ...args], { cwd: folder, env, stdio: 'pipe' });
let cwd: string;

beforeAll(() => {
  // The copy takes the bundles along, and `prepare` makes new ones only if they are stale.
  const source = join(scratch, 'source');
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

  fs.cpSync(join(installed, 'node_modules/wirerate'), wholePackage, { recursive: true });
  // With one run in the package, each of the many builds below is several times quicker.
  const runsFolder = join(installed, 'node_modules/wirerate/data/runs');
  for (const name of fs.readdirSync(runsFolder)) {
    if (name !== '2025-06-26.json') fs.rmSync(join(runsFolder, name));
  }
});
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

/** Each file's hash and each folder, hidden ones too. */
function contents(folder: string): Record<string, string> {
  const describe = (path: string) =>
    fs.statSync(path).isFile()
      ? createHash('sha256').update(fs.readFileSync(path)).digest('hex')
      : 'folder';
  return Object.fromEntries(list(folder).map((path) => [path, describe(join(cwd, folder, path))]));
}

function wirerate(line: string, expectedStatus = 0) {
  const args = line.split(' ').filter(Boolean);
  const result = spawnSync(command, args, { cwd, env, encoding: 'utf8', timeout: 100_000 });
  expect(result.status, result.stderr).toBe(expectedStatus);
  expect(result.stderr).not.toMatch(/^\s+at /m);
  return result;
}

/** Runs the command where no file may grow past `blocks` kB, and returns its complaint. */
function failToWrite(line: string, blocks: number): string {
  const script = `ulimit -f ${blocks}; trap '' XFSZ; exec "$0" ${line}`;
  const result = spawnSync('bash', ['-c', script, command], { cwd, env, encoding: 'utf8' });
  expect(result.status, result.stderr).toBe(1);
  return result.stderr;
}

/** Runs the command with a fault at one exact moment: see fault.js. */
function withFault(line: string, fault: string, call: string, pathPattern: string) {
  const args = ['--import', new URL('fault.js', import.meta.url).href, command, ...line.split(' ')];
  const FAULT = JSON.stringify({ fault, call, pathPattern });
  return spawnSync(process.execPath, args, { cwd, env: { ...env, FAULT }, encoding: 'utf8' });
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

test('the bundled app holds no run, so a bad one cannot fail an installation', () => {
  const app = join(installed, 'node_modules/wirerate/command/dist/app');
  expect(fs.readFileSync(join(app, 'index.html'), 'utf8')).not.toContain('id="site-index"');
  expect(fs.readdirSync(app)).not.toContain('figures');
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
  ['measure', 2, 'exactly one FILE or FOLDER'],
  ['measure a.json --entries nonesuch', 2, '"nonesuch" cannot be measured'],
  ['measure a.json --out a.json', 1, 'a.json already exists'],
  ['measure missing.jsonl', 1, /missing\.jsonl.*no such file/s],
  ['compare a.json', 2, 'needs two files'],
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
    const header = await fetch(new URL(/figures\/[\w-]+\.json/.exec(page)?.[0], link));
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
  // The browser tests run on the command's site, so this is what checks `npm run build`.
  test('writes the same files as "npm run build"', () => {
    npm(ROOT, 'run', 'build', '--', '--outDir', join(cwd, 'dist'));
    const script = join(wholePackage, 'command/dist/wirerate.js');
    execFileSync(process.execPath, [script, 'build', '--out', 'site'], { cwd, env });
    fs.rmSync(join(cwd, MANIFEST));
    expect(contents('site')).toEqual(contents('dist'));
  });

  test('writes into the current folder, and keeps the mode of a file that it replaces', () => {
    write({ '.git/HEAD': 'mine' });
    wirerate('build --out .');
    fs.chmodSync(join(cwd, 'index.html'), 0o640);
    const before = contents('.');
    wirerate('build --out .');
    expect(contents('.')).toEqual(before);
    expect([read('.git/HEAD'), fs.statSync(join(cwd, 'index.html')).mode & 0o777]).toEqual([
      'mine',
      0o640,
    ]);
  });

  test('in a folder, prefers a usable JSON to its log, and names what it skips', () => {
    write({ 'in/both.json': RUN, 'in/both.log': LOG, 'in/spoilt.json': '', 'in/spoilt.log': LOG });
    write({ 'in/notes.md': 'Hello', 'in/old/a.json': RUN, 'in/.hidden': '' });
    const { stderr } = wirerate('build in in/both.json --out site');

    const skipped = [...stderr.matchAll(/Skipped: in\/(\S+)/g)].map(([, name]) => name);
    expect(skipped).toEqual(['notes.md', 'old', 'spoilt.json']);
    const runs = builtRuns();
    expect(runs.both.harness).toBe(JSON.parse(RUN).harness.name);
    expect(runs.spoilt.harness).toBe('criterion');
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

describe('a build that is cut short', () => {
  const BUILD = 'build new.json --out site';
  const sites = join(scratch, 'sites');
  let oldSite: Record<string, string>;
  let newSite: Record<string, string>;

  beforeAll(() => {
    cwd = sites;
    write({ 'old.json': runOn('2019-01-01'), 'new.json': runOn('2019-02-01') });
    write({ 'site/CNAME': 'name', 'new/CNAME': 'name' });
    wirerate('build old.json --out site');
    wirerate('build new.json --out new');
    [oldSite, newSite] = [contents('site'), contents('new')];
    fs.rmSync(join(cwd, 'new'), { recursive: true });
  });
  beforeEach(() => fs.cpSync(sites, cwd, { recursive: true }));

  function expectWhole(site: Record<string, string>) {
    const visible = Object.entries(site).filter(([path]) => !path.startsWith('.'));
    expect(contents('site')).toMatchObject(Object.fromEntries(visible));
  }

  function expectNextBuildToWork() {
    wirerate(BUILD);
    expect(contents('site')).toEqual(newSite);
  }

  test('by a failed write changes nothing, and names the cause', () => {
    expect(failToWrite(BUILD, 40)).toMatch(
      /^wirerate: Cannot write site\/\S+: file too large\. Nothing was changed\.$/m,
    );
    expect(contents('site')).toEqual(oldSite);
    expectNextBuildToWork();
  });

  test('leaves no folder that it made', () => {
    failToWrite('build --out deep/er', 40);
    expect(exists('deep')).toBe(false);
  });

  test.each(['SIGINT', 'SIGTERM'])('by %s changes nothing', (signal) => {
    const result = withFault(BUILD, signal, 'writeFile', '/20$');
    expect(result.signal).toBe(signal);
    expect(result.stderr).toContain(`Stopped by ${signal}. Nothing was changed.`);
    expect(contents('site')).toEqual(oldSite);
  });

  test('by SIGINT when all is written still finishes', () => {
    expect(withFault(BUILD, 'SIGINT', 'renameSync', 'index.html$').status).toBe(0);
    expect(contents('site')).toEqual(newSite);
  });

  test.each([
    ['while it writes', 'old', 'writeFile', '/20$'],
    ['before the page is replaced', 'old', 'renameSync', 'index.html$'],
    ['before stale files are deleted', 'new', 'rmSync', 'figures/'],
  ])('by SIGKILL %s leaves the %s site whole', (_, age, call, pathPattern) => {
    expect(withFault(BUILD, 'SIGKILL', call, pathPattern).signal).toBe('SIGKILL');
    expectWhole(age === 'old' ? oldSite : newSite);
    expectNextBuildToWork();
  });

  test('by a refused rename leaves the old site whole, and names the cause', () => {
    const { stderr } = withFault(BUILD, 'EACCES', 'renameSync', 'index.html$');
    expect(stderr).toMatch(/Cannot change site\/\S*index\.html: permission denied/);
    expectWhole(oldSite);
    expectNextBuildToWork();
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

  test('works on a file system without links', () => {
    write({ 'a.json': RUN });
    expect(withFault('import a.json', 'EPERM', 'linkSync', 'a.json$').status).toBe(0);
    expect(list('data/runs')).toEqual(['a.json']);
    expect(JSON.parse(read('data/runs/a.json'))).toEqual({ ...JSON.parse(RUN), version: 3 });
  });

  test('numbers another run of the same name, and refuses the very same', () => {
    write({ 'a/bench.log': LOG, 'b/bench.log': LOG.replace('1234', '99') });
    wirerate('import a/bench.log');
    wirerate('import b/bench.log');
    expect(wirerate('import b/bench.log', 1).stderr).toContain('holds this very run');
    expect(list('data/runs')).toEqual(['bench-2.json', 'bench.json']);
  });

  test('keeps a run as it is, and never overwrites or doubles an id', () => {
    write({ 'a.json': RUN, 'new.json': runOn('2030-01-01'), 'data/runs/b.log': LOG });
    wirerate('import a.json');
    for (const id of ['a', 'A', 'b']) {
      expect(wirerate(`import new.json --id ${id}`, 1).stderr).toContain('already exists');
    }
    expect(list('data/runs')).toEqual(['a.json', 'b.log']);
    expect(JSON.parse(read('data/runs/a.json'))).toEqual({ ...JSON.parse(RUN), version: 3 });
  });
});

describe('an import that is cut short', () => {
  const IMPORT = 'import big.json';
  const BIG_RUN = fs.readFileSync(join(ROOT, 'data/runs/2025-06-26.json'), 'utf8');
  beforeEach(() => write({ 'big.json': BIG_RUN }));

  function expectNextImportToWork() {
    wirerate(IMPORT);
    expect(list('data/runs')).toEqual(['big.json']);
    expect(JSON.parse(read('data/runs/big.json'))).toEqual({ ...JSON.parse(BIG_RUN), version: 3 });
  }

  test('by a failed write leaves nothing, and names the cause', () => {
    expect(failToWrite(IMPORT, 20)).toBe(
      'wirerate: Cannot write data/runs/big.json: file too large. Nothing was changed.\n',
    );
    expect(list('.')).toEqual(['big.json']);
    expectNextImportToWork();
  });

  test.each(['SIGINT', 'SIGTERM'])('by %s leaves nothing', (signal) => {
    expect(withFault(IMPORT, signal, 'writeFile', '/0$').signal).toBe(signal);
    expect(list('.')).toEqual(['big.json']);
  });

  test('by SIGKILL leaves nothing that is read as a run, or that git would add', () => {
    expect(withFault(IMPORT, 'SIGKILL', 'linkSync', 'big.json$').signal).toBe('SIGKILL');
    expect(wirerate('build data/runs --out site', 1).stderr).toMatch(
      /^wirerate: .*no usable results/,
    );
    execFileSync('git', ['init', '--quiet'], { cwd, env: { PATH: env.PATH } });
    const status = ['status', '--porcelain', 'data'];
    expect(execFileSync('git', status, { cwd, env: { PATH: env.PATH }, encoding: 'utf8' })).toBe(
      '',
    );
    expectNextImportToWork();
  });

  test('is told apart from one that is still writing', () => {
    const [busy, idle] = ['abcdef', 'ghijkl'].map(
      (end) => `.wirerate-unfinished-${process.pid}-${end}`,
    );
    write({ [`data/runs/${busy}/0`]: '', [`data/runs/${idle}/0`]: '', 'data/runs/.mine': '' });
    fs.utimesSync(join(cwd, 'data/runs', idle), 0, 0);
    wirerate(IMPORT);
    expect(list('data/runs')).toEqual(['.mine', busy, `${busy}/0`, 'big.json']);
  });
});

describe('rank', () => {
  const LINK =
    'https://example.org/w/?run=2025-06-26&dataset=log&bw=100mbit&cores=1&utm_source=x#top';

  test('a link, its parameters, a table, CSV and JSON all give one ranking', () => {
    // The published size of 10,000 logs with bitcode and zstd is 227,322 bytes.
    const [first] = JSON.parse(wirerate(`rank ${LINK} --format json`).stdout).rows;
    expect(first).toMatchObject({ entry: 'bitcode', compression: 'zstd', pick: 'overall' });
    expect(first.messages_per_second).toBeCloseTo(12.5e6 / 22.7322, 3);
    const csv = wirerate('rank dataset=log bw=100mbit&cores=1 --format csv').stdout;
    expect(csv.split('\n')[1]).toMatch(/^2025-06-26,log,bitcode,,0\.6\.6,,zstd,549880\.7/);
    expect(wirerate(`rank ${LINK}`).stdout).toMatch(
      /^Use bitcode, with zstd\.\nThat moves 550 k logs\/s/m,
    );
  });

  test('an added run is ranked under its stem', () => {
    write({ 'mine.log': LOG });
    expect(wirerate('rank --add mine.log run=mine').stdout).toContain('Use alpha');
  });

  test.each([
    ['bw=fast', 1, '“bw=fast” is not a valid value.'],
    ['dataset=nonesuch', 1, '“dataset=nonesuch” is not in this run.'],
    ['batch=16', 1, 'no figures for messages sent in batches of 16'],
    ['bandwidth=1gbit', 2, '"bandwidth" is neither a link nor one of its parameters'],
    ['--format xml', 2, 'table, csv or json'],
  ])('%s fails, and ranks nothing else instead', (line, status, cause) => {
    expect(wirerate(`rank ${line}`, status)).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('compare', () => {
  const CRATES = ['bincode', 'borsh', 'ciborium', 'postcard', 'prost', 'rkyv'];
  const logOf = (nsOf: (crate: string) => number) =>
    CRATES.map((crate) => `test encode_${crate} ... bench: ${nsOf(crate)} ns/iter (+/- 1)\n`).join(
      '',
    );
  beforeEach(() =>
    write({
      'base.txt': logOf(() => 100),
      'all-slow.txt': logOf(() => 150),
      'slow-borsh.txt': logOf((crate) => (crate === 'borsh' ? 300 : 100)),
    }),
  );

  test('gives no verdict, and passes no gate, until the machine is said to be the same', () => {
    expect(wirerate('compare base.txt slow-borsh.txt').stdout).toMatch(
      /^### No verdict on times.*--same-machine/s,
    );
    wirerate('compare base.txt slow-borsh.txt --fail-on-slower', 2);
  });

  test('fails for a slower crate, also when all are slower', () => {
    const flags = '--same-machine --fail-on-slower';
    expect(wirerate(`compare base.txt base.txt ${flags}`).stdout).toContain('0 slower');
    expect(wirerate(`compare base.txt all-slow.txt ${flags}`, 1).stdout).toContain('6 slower');
    expect(wirerate(`compare base.txt slow-borsh.txt ${flags}`, 1).stdout).toMatch(
      /^\| borsh .* 100 ns \| 300 ns \| \+200% \| slower \|$/m,
    );
  });
});

// measure.test.ts has what needs Rust.
describe('measure, before any build', () => {
  const lines = (count: number) => '{"id":1}\n'.repeat(count);
  function complaint(messages: string, cargoVersion?: string) {
    write({ 'events.jsonl': messages, 'bin/.keep': '' });
    if (cargoVersion) {
      const script = `#!/bin/sh\n[ "$1" = --version ] && echo cargo ${cargoVersion}\n`;
      fs.writeFileSync(join(cwd, 'bin/cargo'), script, { mode: 0o755 });
    }
    const { status, stderr } = spawnSync(process.execPath, [command, 'measure', 'events.jsonl'], {
      cwd,
      env: { PATH: join(cwd, 'bin'), HOME: cwd },
      encoding: 'utf8',
    });
    expect([status, read('events.jsonl')]).toEqual([1, messages]);
    expect(stderr).not.toContain('Building');
    return stderr;
  }

  test.each([
    ['no Rust', lines(9), undefined, /id: u32.*needs Rust 1\.95.*rustup\.rs/s],
    ['an old Rust', lines(9), '1.80.0', 'this is 1.80.0'],
    ['a bad line', `${lines(6)}{"id":}\n${lines(2)}`, undefined, 'JSON: events.jsonl, line 7'],
    ['too few messages', lines(3), '1.95.0', 'holds 3 messages'],
  ])('names %s', (_, messages, cargoVersion, cause) => {
    expect(complaint(messages, cargoVersion)).toMatch(cause);
  });
});
