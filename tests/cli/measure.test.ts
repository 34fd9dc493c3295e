// Builds and runs what `wirerate measure` generates. It needs Rust, so it runs only when asked.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sizesTable } from '../../runner/calibration/checked-sizes.ts';
import { CACHE_FOLDER } from '../../src/cli/measure/cache.ts';
import { NEEDING_REAL_TYPES } from '../../src/estimate/formats.ts';
import { estimatorOf, lastRunOf } from '../unit/support/estimates.ts';
import { openRun } from '../unit/support/runs.ts';

const BUILD_LIMIT_MS = 30 * 60_000;

const CASES = resolve('tests/fixtures/messages');
const withRust = test.skipIf(!process.env.WIRERATE_WITH_RUST);

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'wirerate-measure-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function measure(cwd, ...args) {
  const command = [resolve('command/dist/wirerate.js'), 'measure', ...args, '--out', 'run.json'];
  const { status, stderr, pid } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
  const cached = readdirSync(CACHE_FOLDER, { recursive: true, encoding: 'utf8' });
  expect(cached.filter((path) => new RegExp(`messages[-_]p${pid}[-_]`).test(path))).toEqual([]);
  return { status, stderr };
}

const figuresOf = (rows, name) =>
  rows.find(({ entry, framing }) => entry === name && framing === 'single').figures;
const sizeOf = (rows, name) =>
  figuresOf(rows, name).find(({ measurement }) => measurement === 'size').value;

const awkward = (n: number) =>
  JSON.stringify({
    type: 'private-text',
    'user id': n,
    userId: n % 2 ? 'text' : n,
    größe: n % 2 ? 0.5 : n,
    '")] fn x() {}': null,
    empty: [],
    byDay: { [`2026-01-${10 + n}`]: [[n], []] },
    ...(n % 3 === 0 && { sometimes: true }),
  }).replace(/}$/, ',"id":18446744073709551615}');
const tree = (n: number) =>
  JSON.stringify({
    name: 'private-text',
    kids: [{ name: 'b', kids: [{ name: `c${n}`, kids: [] }] }],
  });

withRust.each([
  ['awkward', awkward, []],
  ['tree', tree, ['bitcode']],
])(
  'the messages of %s.jsonl are measured, and stay private',
  async (name, message, unable) => {
    const cwd = newFolder();
    const lines = Array.from({ length: 8 }, (_, n) => message(n));
    writeFileSync(join(cwd, `${name}.jsonl`), lines.join('\r\n'));
    const { status, stderr } = measure(cwd, `${name}.jsonl`);
    expect(status, stderr).toBe(0);

    expect(readFileSync(join(cwd, 'run.json'), 'utf8')).not.toContain('private-text');
    const run = openRun(join(cwd, 'run.json'));
    const { entries, datasets } = run;
    const [{ id, rows }] = datasets;
    const unmeasured = entries.filter((it) => !rows.some(({ entry }) => entry === it.name));
    expect([id, entries.length, unmeasured.map((it) => it.name)]).toEqual([name, 15, unable]);
    // serde_json writes a whole number in a float's field with ".0".
    const expected = lines.join('').replace(/("größe":\d),/g, '$1.0,');
    expect(sizeOf(rows, 'serde_json')).toBe(Buffer.byteLength(expected));

    const inPage = await lastRunOf(await estimatorOf(lines.join('\n')));
    const shared = rows.filter(({ entry }) => !NEEDING_REAL_TYPES.includes(entry));
    expect(sizesTable(inPage)).toBe(
      sizesTable({ ...run, datasets: [{ ...datasets[0], rows: shared }] }),
    );
  },
  BUILD_LIMIT_MS,
);

withRust(
  'the usual entries measure ordinary Rust, and prost only with its copying',
  () => {
    const cwd = newFolder();
    const input = join(CASES, 'awkward.jsonl');
    const { status, stderr } = measure(cwd, input, '--types', join(CASES, 'awkward.rs'));
    expect(status, stderr).toBe(0);

    expect(readFileSync(join(cwd, 'run.json'), 'utf8')).not.toContain('PRIVATE');
    const [{ rows }] = openRun(join(cwd, 'run.json')).datasets;
    // simd-json reads no u128, and rmp-serde writes Some(None) as it does None.
    const measured = new Set(rows.map(({ entry }) => entry));
    expect(measured.size, stderr).toBe(13);
    expect(['simd-json', 'rmp-serde'].filter((name) => measured.has(name))).toEqual([]);
    const bytes = Buffer.byteLength(readFileSync(input, 'utf8').replaceAll('\n', ''));
    expect(sizeOf(rows, 'serde_json')).toBe(bytes);
    const times = figuresOf(rows, 'prost').filter((it) => /^(de)?serialize$/.test(it.measurement));
    expect(times.map(({ conversion }) => conversion)).toEqual(['included', 'included']);
  },
  BUILD_LIMIT_MS,
);

withRust(
  'the built program refuses what its types change, by line and key',
  () => {
    const cwd = newFolder();
    const lines = ['Z', 'Z', '+02:00', 'Z'].map((zone) => `{"at":"2031-05-06T07:08:09${zone}"}`);
    writeFileSync(join(cwd, 'times.jsonl'), lines.join('\n'));
    writeFileSync(join(cwd, 'types.rs'), 'struct Message { at: DateTime<Utc> }');
    const { status, stderr } = measure(
      cwd,
      'times.jsonl',
      '--types=types.rs',
      '--entries=postcard',
    );
    expect(status).toBe(1);
    expect(stderr).toMatch(/line 3.*\/at would be written back as another value/i);
    expect(stderr).not.toContain('2031');
  },
  BUILD_LIMIT_MS,
);
