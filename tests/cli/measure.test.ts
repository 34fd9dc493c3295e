// Builds and runs what `wirerate measure` generates. It needs Rust, so it runs only when asked.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openRun } from '../unit/support/runs.ts';

const BUILD_LIMIT_MS = 30 * 60_000;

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

test.skipIf(!process.env.WIRERATE_WITH_RUST).each([
  ['awkward', awkward, []],
  ['tree', tree, ['bitcode']],
])(
  'the messages of %s.jsonl are measured, and stay private',
  (name, message, unable) => {
    const cwd = mkdtempSync(join(tmpdir(), 'wirerate-measure-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const lines = Array.from({ length: 8 }, (_, n) => message(n));
    writeFileSync(join(cwd, `${name}.jsonl`), lines.join('\r\n'));
    const args = [
      resolve('command/dist/wirerate.js'),
      'measure',
      `${name}.jsonl`,
      '--out',
      'run.json',
    ];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    expect(status, stderr).toBe(0);

    expect(readFileSync(join(cwd, 'run.json'), 'utf8')).not.toContain('private-text');
    const { entries, datasets } = openRun(join(cwd, 'run.json'));
    const [{ id, rows }] = datasets;
    const unmeasured = entries.filter((it) => !rows.some(({ entry }) => entry === it.name));
    expect([id, entries.length, unmeasured.map((it) => it.name)]).toEqual([name, 15, unable]);
    const json = rows.find(({ entry, framing }) => entry === 'serde_json' && framing === 'single');
    // serde_json writes a whole number in a float's field with ".0".
    const expected = lines.join('').replace(/("größe":\d),/g, '$1.0,');
    expect(json.figures.find(({ measurement }) => measurement === 'size').value).toBe(
      Buffer.byteLength(expected),
    );
  },
  BUILD_LIMIT_MS,
);
