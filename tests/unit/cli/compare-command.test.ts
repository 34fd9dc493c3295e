import { afterEach, expect, test, vi } from 'vitest';
import { compareCommand } from '../../../src/cli/compare-command.ts';
import { casePath, COMPARE_CASES } from '../support/compare-cases.ts';

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

test.each(COMPARE_CASES)('$files gives $heading', async ({ files, heading, holds, status }) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  await compareCommand([...files.map(casePath), '--same-machine', '--fail-on-slower']);
  const [[text]] = log.mock.calls;
  expect(text.split('\n')[0]).toBe(`### ${heading}`);
  expect(text).toMatch(holds);
  expect(process.exitCode ?? 0).toBe(status);
});
