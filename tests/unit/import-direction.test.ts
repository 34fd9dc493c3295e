import { ESLint } from 'eslint';
import { describe, expect, test } from 'vitest';

const eslint = new ESLint();

async function brokenRules(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map(({ ruleId }) => ruleId);
}

describe('ESLint', { timeout: 60_000 }, () => {
  test.each([
    ['src/results/a.ts', "import '../model/rates.ts';", 'imports'],
    ['src/model/a.ts', "export type { Settings } from '../state/settings.ts';", 'imports'],
    ['src/state/a.ts', "import '../ui/chart.tsx';", 'imports'],
    ['src/ui/a.tsx', "import '../views/shell/app.tsx';", 'imports'],
    ['src/views/results/tradeoffs/a.tsx', "import '../../../build/site.ts';", 'imports'],
    ['src/views/crate/a.ts', "import '../calculator/wording.ts';", 'imports'],
    ['src/views/results/features/a.ts', "import '../../compare/select.ts';", 'imports'],
    ['src/build/a.ts', "import '../cli/main.ts';", 'imports'],
    ['src/main.tsx', "import './build/site.ts';", 'imports'],
    ['src/views/open/a.ts', "import 'node:fs';", 'imports'],
    ['src/results/a.ts', "import 'fs/promises';", 'imports'],
    ['src/model/a.ts', "import '@preact/signals';", 'imports'],
    ['src/state/a.ts', "await import('../views/shell/app.tsx');", 'syntax'],
    ['src/ui/a.ts', "await import('node:fs');", 'syntax'],
    ['src/model/a.ts', 'export const { title } = document;', 'globals'],
    ['src/results/a.ts', 'export const { search } = globalThis.location;', 'globals'],
    ['src/ui/a.ts', 'export const { env } = process;', 'globals'],
  ])('reports in %s: %s', async (file, code, rule) => {
    expect(await brokenRules(file, code)).toEqual([`no-restricted-${rule}`]);
  });

  test.each([
    ['src/model/a.ts', "import '../results/run.ts';"],
    ['src/views/shell/a.ts', "await import('../results/results.tsx');"],
    ['src/build/a.ts', "import 'node:fs'; import '../views/shell/app.tsx';"],
    ['src/views/compare/a.ts', "import '../../results/run.ts';"],
    ['src/state/a.ts', 'export const { search } = location;'],
  ])('allows in %s: %s', async (file, code) => {
    expect(await brokenRules(file, code)).toEqual([]);
  });
});
