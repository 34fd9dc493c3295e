import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { localIdOf } from '../../../src/state/local/run-id.ts';
import { fixture, openRun, readRun } from '../support/runs.ts';

// The local ids that release 2915df1 gives these files.
const RELEASED = {
  'data/runs/2020-11-24-small-record.json': 'local-a5be198cd4842eff',
  'data/runs/2021-03-11.json': 'local-ea730e1ac97e2a3f',
  'data/runs/2024-06-10-postcard-forth.json': 'local-bd95aa6e9d0f1b5f',
  'data/runs/2025-01-15.json': 'local-f68a2ac17aef166e',
  'data/runs/2025-06-26.json': 'local-de8d2887798c3159',
  'data/runs/wirerate-2026-12-25_09-01-12.json': 'local-97f766950ec0e638',
  'tests/fixtures/run-version-1.json': 'local-202aec21b9ed9d5a',
};

test.each(Object.entries(RELEASED))('%s, in format 1, opens whole and keeps its id', (path, id) => {
  const written = JSON.parse(readFileSync(path, 'utf8'));
  const run = openRun(path);
  expect(written.version).toBe(1);
  expect(run).toEqual({ ...written, version: 3 });
  expect(localIdOf(run)).toBe(id);
});

test.each(['tests/fixtures/run-version-2.json', 'data/runs/wirerate-2026-12-27_13-22-25.json'])(
  '%s, in format 2, opens whole',
  (path) => {
    const written = JSON.parse(readFileSync(path, 'utf8'));
    expect(written.version).toBe(2);
    expect(openRun(path)).toEqual({ ...written, version: 3 });
  },
);

test('runs that differ only in a batch size have different ids', () => {
  const text = fixture('run-version-2.json').replaceAll(/"messages": 16/g, '"messages": 64');
  const ids = [text, text.replaceAll('"batch": 4', '"batch": 16')].map((it) =>
    localIdOf(readRun(it, 'run.json')),
  );
  expect(ids[0]).not.toBe(ids[1]);
});
