import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openRun } from '../../../src/readers/open-run.ts';
import { figuresByName } from '../support/figures.ts';
import { CORPUS } from '../support/runs.ts';

const pathsIn = (folder: string) =>
  CORPUS ? readdirSync(`${CORPUS}/${folder}`).map((name) => `${folder}/${name}`) : [];
const open = (path: string) => openRun(readFileSync(`${CORPUS}/${path}`), basename(path));
const textOf = (path: string) => {
  const bytes = readFileSync(`${CORPUS}/${path}`);
  return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
};

const REFUSED: Record<string, RegExp> = {
  'odd/no-datasets.json': /holds no measurements/,
  'odd/no-measurements.log': /output of cargo, but it holds no measurements/,
};
const PARTIAL = /2026-04-21_01-07-27|cut-short/;
const HAS_REPEATS = 'logs/2026-04-17_11-11-59.log';

describe.skipIf(!CORPUS)('real files (needs WIRERATE_CORPUS)', { timeout: 60_000 }, () => {
  test('every file opens, or is refused for its true reason', () => {
    for (const path of ['upstream', 'logs', 'odd'].flatMap(pathsIn)) {
      if (REFUSED[path]) {
        expect(() => open(path), path).toThrow(REFUSED[path]);
        continue;
      }
      const { run, notices } = open(path);
      expect(run.coverage, path).toBe(PARTIAL.test(path) ? 'partial' : 'full');
      expect(notices, path).toEqual(
        path === HAS_REPEATS ? Array(6).fill(expect.stringContaining('repeats')) : [],
      );
    }
  });

  test('a JSON keeps every number, and every entry has a version', () => {
    for (const path of pathsIn('upstream')) {
      const numbers: number[] = [];
      JSON.parse(textOf(path), (_, value) =>
        typeof value === 'number' ? numbers.push(value) : value,
      );
      const { run } = open(path);
      expect([...figuresByName(run).values()].map(({ value }) => value).sort(), path).toEqual(
        numbers.sort(),
      );
      expect(
        run.entries.filter(({ version }) => !version),
        path,
      ).toEqual([]);
    }
  });

  test('a log gives a figure or a notice for every time and size', () => {
    for (const path of pathsIn('logs')) {
      const { run, notices } = open(path);
      const printed = textOf(path).match(/time: +\[|\/(size|zlib|zstd) /g);
      expect(figuresByName(run).size + notices.length, path).toBe(printed?.length);
    }
  });

  test('every figure of a JSON is in its log namesake', () => {
    const pairs = pathsIn('logs')
      .map((log) => ({ log, json: `upstream/${basename(log, '.log')}.json` }))
      .filter(({ json }) => pathsIn('upstream').includes(json));
    expect(pairs.length).toBeGreaterThan(0);

    for (const { log, json } of pairs) {
      const inLog = figuresByName(open(log).run);
      // Where a log repeats a measurement, the JSON holds now the first figure, now the last.
      const repeats = textOf(log)
        .replace(/\n +time:/g, ' time:')
        .split('\n')
        .reverse()
        .join('\n');
      const lastInLog = figuresByName(openRun(Buffer.from(`${repeats}\n`), log).run);
      for (const [name, { value }] of figuresByName(open(json).run)) {
        const errors = [inLog, lastInLog].map((figures) =>
          Math.abs((figures.get(name)?.value ?? 0) / value - 1),
        );
        expect(Math.min(...errors), `${name} in ${log}`).toBeLessThan(1e-12);
      }
    }
  });
});
