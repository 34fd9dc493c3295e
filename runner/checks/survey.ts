// Refreshes data/who-uses.json from its programs' repositories, or from those that a file lists.
//   npm run survey [-- LIST]     LIST has a git address, a folder or OWNER/NAME on each line
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'smol-toml';
import crates from '../../data/crates.json' with { type: 'json' };
import { SURVEY, type SurveyedProgram } from '../../src/run/who-uses.ts';

const NOT_THE_PROGRAM = /(^|\/)(tests?|examples?|fuzz\w*|bench\w*|vendor\w*|third[-_]party)\//i;
const TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];
const LONGEST_GIT_MS = 300_000;

type Use = [crate: string, version: string];
type Table = Record<string, Record<string, string | Record<string, string>> | undefined>;

/** A package with no `source` is the repository's own. */
function usesInLock(text: string): Use[] {
  const { package: packages = [] } = parse(text) as {
    package?: { name: string; version: string; source?: string; dependencies?: string[] }[];
  };
  return packages
    .flatMap(({ source, dependencies = [] }) => (source ? [] : dependencies))
    .flatMap((dependency): Use[] => {
      const [name, version] = dependency.split(' ');
      const used = packages.find(
        (it) => it.name === name && it.version === (version ?? it.version),
      );
      return used?.source ? [[used.name, used.version]] : [];
    });
}

function usesInManifest(text: string): Use[] {
  const manifest = parse(text) as Table & { workspace?: Table; target?: Record<string, Table> };
  return [manifest, manifest.workspace ?? {}, ...Object.values(manifest.target ?? {})]
    .flatMap((part) => TABLES.flatMap((name) => Object.entries((part as Table)[name] ?? {})))
    .flatMap(([key, wanted]): Use[] => {
      const { package: name = key, version } =
        typeof wanted === 'string' ? { version: wanted } : wanted;
      return version ? [[name, version]] : [];
    });
}

/** It reads only lock files and manifests, and runs nothing of the repository's. */
export function surveyOne(repository: string, sought: ReadonlySet<string>): SurveyedProgram {
  const folder = mkdtempSync(join(tmpdir(), 'wirerate-survey-'));
  const git = (...args: string[]): string =>
    execFileSync('git', args, {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
      maxBuffer: 1 << 28,
      timeout: LONGEST_GIT_MS,
      env: { ...process.env, GIT_TERMINAL_PROMPT: '0' },
    });
  try {
    const address = /^[\w-]+\/[\w.-]+$/.test(repository)
      ? `https://github.com/${repository}`
      : repository;
    git('clone', '--quiet', '--bare', '--depth=1', '--filter=blob:none', '--', address, '.');
    const paths = git('ls-tree', '-rz', '--name-only', 'HEAD').split('\0');
    const textsOf = (name: string): string[] =>
      paths
        .filter((path) => `/${path}`.endsWith(`/${name}`) && !NOT_THE_PROGRAM.test(path))
        .map((path) => git('show', `HEAD:${path}`));
    const locks = textsOf('Cargo.lock');
    const uses =
      locks.length > 0 ? locks.flatMap(usesInLock) : textsOf('Cargo.toml').flatMap(usesInManifest);
    const direct: Record<string, string[]> = {};
    for (const [crate, version] of uses.filter(([name]) => sought.has(name)).sort()) {
      direct[crate] = [...new Set([...(direct[crate] ?? []), version])];
    }
    const [commit = '', date = ''] = git('log', '-1', '--format=%H %cs').trim().split(' ');
    return {
      repository,
      commit: commit.slice(0, 10),
      date,
      from: locks.length > 0 ? 'lockfile' : 'manifest',
      direct,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A repository that cannot be read keeps its last record, or is listed as skipped. */
export function refreshed(survey: typeof SURVEY, repositories: readonly string[]): typeof SURVEY {
  const sought = new Set([
    ...crates.map(({ crate }) => crate),
    ...survey.programs.flatMap(({ direct }) => Object.keys(direct)),
  ]);
  const next: typeof SURVEY = { list: survey.list, programs: [], skipped: [] };
  for (const repository of repositories) {
    try {
      next.programs.push(surveyOne(repository, sought));
    } catch (error) {
      console.warn(`${repository} could not be read: ${(error as Error).message.trim()}`);
      const last = survey.programs.find((program) => program.repository === repository);
      if (last) next.programs.push(last);
      else next.skipped.push({ repository });
    }
  }
  return next;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [list] = process.argv.slice(2);
  const repositories = list
    ? readFileSync(list, 'utf8')
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean)
    : [...SURVEY.programs, ...SURVEY.skipped].map(({ repository }) => repository);
  const { programs, skipped } = refreshed(SURVEY, repositories);
  const lines = (items: object[]): string =>
    `[\n${items.map((it) => JSON.stringify(it)).join(',\n')}\n]`;
  const path = fileURLToPath(new URL('../../data/who-uses.json', import.meta.url));
  const text = `{"list":${JSON.stringify(SURVEY.list)},\n"programs":${lines(programs)},\n"skipped":${lines(skipped)}}\n`;
  writeFileSync(`${path}.tmp`, text);
  renameSync(`${path}.tmp`, path);
  console.log(`Wrote ${programs.length} programs to data/who-uses.json.`);
}
