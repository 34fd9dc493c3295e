// The three jobs of workflows/fresh.yml. They run at the repository's root, on different machines,
// and hand each other one folder:
//
//   Cargo.lock, update.log              from `update`
//   MACHINE.json or MACHINE.failure     from `measure`
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { readRunFile } from '../src/build/run-files.ts';
import { factsOf } from '../src/run/crate-facts.ts';
import type { Run } from '../src/run/schema.ts';

const USAGE = 'Usage: fresh.ts update FOLDER | measure FOLDER MACHINE | propose FOLDER MACHINE...';
const LOCK = 'runner/Cargo.lock';
/** GitHub refuses a description of over 65,536 characters. */
const LONGEST_LOG_CHARACTERS = 6000;
const BOT = ['github-actions[bot]', '41898282+github-actions[bot]@users.noreply.github.com'];

interface Measured {
  machine: string;
  run: Run;
  from: string;
  to: string;
}

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

function variable(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. GitHub Actions sets it.`);
  return value;
}

/** Shows a program's output as it comes, and keeps it. */
async function logged(program: string, args: string[]): Promise<{ ok: boolean; log: string }> {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      log += text;
      process.stdout.write(text);
    });
  }
  const [status] = await once(child, 'close');
  return { ok: status === 0, log };
}

/** Indented, since no text can break out of that kind of code block. */
const quoted = (log: string): string =>
  log.trimEnd().slice(-LONGEST_LOG_CHARACTERS).replace(/^/gm, '    ');

/** Cargo keeps to the requirements in Cargo.toml, so a crate that is pinned there stays. */
async function update(folder: string): Promise<void> {
  const manifest = ['--manifest-path', 'runner/Cargo.toml'];
  const { ok, log } = await logged('cargo', ['update', '--verbose', '--color=never', ...manifest]);
  if (!ok) throw new Error('The crates could not be updated.');
  fs.mkdirSync(folder, { recursive: true });
  fs.copyFileSync(LOCK, join(folder, 'Cargo.lock'));
  fs.writeFileSync(join(folder, 'update.log'), log);
}

async function measure(folder: string, machine: string): Promise<void> {
  fs.copyFileSync(join(folder, 'Cargo.lock'), LOCK);
  const run = join(folder, `${machine}.json`);
  const steps: [string, string[]][] = [
    ['The build', ['--list']],
    // A run alone would record a crate that fails as a gap, and succeed.
    ['Verification', ['--verify']],
    ['Measuring', ['--output', run]],
    // The run becomes the site's default, which must not lack these.
    ['Probing', ['--probes', '--into', run]],
    ['Measuring the footprint', ['--footprint', '--into', run]],
  ];
  for (const [step, args] of steps) {
    const { ok, log } = await logged('npm', ['run', 'bench', '--', ...args]);
    if (ok) continue;
    fs.writeFileSync(join(folder, `${machine}.failure`), `${step} failed:\n${log}`);
    throw new Error(`${step} failed on ${machine}.`);
  }
}

/** A machine's run, or a section that says why there is none. */
function outcomeOf(folder: string, machine: string): Measured | string {
  const [from, failure] = [join(folder, `${machine}.json`), join(folder, `${machine}.failure`)];
  const heading = `## No run on ${machine}\n\n`;
  if (fs.existsSync(failure)) {
    const [step = '', ...log] = fs.readFileSync(failure, 'utf8').split('\n');
    return `${heading}${quoted(step)}\n${quoted(log.join('\n'))}`;
  }
  if (!fs.existsSync(from)) return `${heading}Its job left no result. It may have timed out.`;
  try {
    const { run } = readRunFile(from);
    if (run.coverage !== 'full' || !run.date) throw new Error('It is not a full, dated run.');
    // The runner's own name has only the time, and both machines start together.
    const time = run.date.slice(0, 19).replace('T', '_').replaceAll(':', '-');
    return { machine, run, from, to: `data/runs/wirerate-${time}-${machine}.json` };
  } catch (error) {
    return `${heading}Its file cannot be used:\n\n${quoted(messageOf(error))}`;
  }
}

function section(heading: string, introduction: string, items: string[]): string[] {
  const list = [...new Set(items)].map((item) => `- ${item}`).join('\n');
  return list ? [`## ${heading}\n\n${introduction}\n\n${list}`] : [];
}

function crateSections(runs: Run[], updateLog: string): string[] {
  const entries = runs.flatMap((run) => run.entries);
  const crates = new Set(entries.map(({ crate }) => crate));
  // Cargo writes "Updating NAME v1 -> v2" and "Unchanged NAME v1 (available: v2)".
  const linesOf = (verbs: string): string[] =>
    [...updateLog.matchAll(new RegExp(`^ *(?:${verbs}) (\\S+) (v\\d.*)$`, 'gm'))]
      .filter(([, crate = '']) => crates.has(crate))
      .map(([, crate, versions]) => `${crate} ${versions}`);
  const updated = linesOf('Updating|Downgrading');
  return [
    ...section(
      'Facts to check',
      'No range in `data/crates.json` covers these versions, so the site has no facts about them.',
      entries
        .filter((entry) => !factsOf(entry, null))
        .map(({ name, version }) => `${name} ${version}`),
    ),
    ...section('Updated', 'The lock file also has the changes to other packages.', updated),
    ...(updated.length === 0 ? ['No measured crate has a new version.'] : []),
    ...section(
      'Held back',
      'A pin, a version requirement or the lowest Rust in `runner/Cargo.toml` rules these out.',
      linesOf('Unchanged'),
    ),
  ];
}

/** package.json leaves the monthly runs out of the package, and then names each machine's newest. */
function packageNewest(measured: Measured[]): void {
  const manifest = JSON.parse(fs.readFileSync('package.json', 'utf8')) as { files: string[] };
  const isReplaced = (file: string): boolean =>
    !file.startsWith('!') && measured.some(({ machine }) => file.endsWith(`-${machine}.json`));
  manifest.files = [
    ...manifest.files.filter((file) => !isReplaced(file)),
    ...measured.map(({ to }) => to),
  ];
  fs.writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);
}

function openPullRequest(measured: Measured[], folder: string, body: string, draft: boolean): void {
  const call = (program: string, args: string[], input = ''): unknown =>
    execFileSync(program, args, { input, stdio: ['pipe', 'inherit', 'inherit'] });
  const base = variable('GITHUB_REF_NAME');
  const branch = `fresh/${variable('GITHUB_RUN_ID')}-${variable('GITHUB_RUN_ATTEMPT')}`;
  const title = `Measure current crates on ${measured.map(({ machine }) => machine).join(' and ')}`;
  const why = 'The ranking should be of the versions that people install today.';

  fs.copyFileSync(join(folder, 'Cargo.lock'), LOCK);
  for (const { from, to } of measured) fs.copyFileSync(from, to, fs.constants.COPYFILE_EXCL);
  packageNewest(measured);
  call('git', ['switch', '--create', branch]);
  call('git', ['add', LOCK, ...measured.map(({ to }) => to)]);
  const author = ['-c', `user.name=${BOT[0]}`, '-c', `user.email=${BOT[1]}`];
  // With --all come package.json, and the release dates and survey that the workflow has refreshed.
  call('git', [...author, 'commit', '--all', '--message', title, '--message', why]);
  call('gh', ['auth', 'setup-git']);
  call('git', ['push', 'origin', branch]);
  const request = ['--base', base, '--head', branch, '--title', title, '--body-file', '-'];
  call('gh', ['pr', 'create', ...request, ...(draft ? ['--draft'] : [])], body);
}

function propose(folder: string, machines: string[]): void {
  const outcomes = machines.map((machine) => outcomeOf(folder, machine));
  const failures = outcomes.filter((outcome) => typeof outcome === 'string');
  const measured = outcomes.filter((outcome) => typeof outcome !== 'string');
  const updateLog = fs.readFileSync(join(folder, 'update.log'), 'utf8');
  const summarize = (text: string): void =>
    fs.appendFileSync(variable('GITHUB_STEP_SUMMARY'), `${text}\n`);

  if (measured.length === 0) {
    summarize([...failures, `## The update\n\n${quoted(updateLog)}`].join('\n\n'));
    throw new Error('Nothing was measured, so there is no pull request. The summary says why.');
  }
  const repository = `${variable('GITHUB_SERVER_URL')}/${variable('GITHUB_REPOSITORY')}`;
  const body = [
    ...failures,
    ...section(
      'Runs',
      'They are of one lock file, on shared machines. Once merged, the x86-64 run becomes the default.',
      measured
        .toSorted((a, b) => b.to.localeCompare(a.to))
        .map(({ to, run }) => `\`${to}\`: ${run.machine.cpu ?? 'an unnamed CPU'}`),
    ),
    ...crateSections(
      measured.map(({ run }) => run),
      updateLog,
    ),
    `[A workflow](${repository}/actions/runs/${variable('GITHUB_RUN_ID')}) opened this, so the ` +
      'tests wait for "Approve workflows to run".',
  ].join('\n\n');
  summarize(body);
  openPullRequest(measured, folder, body, failures.length > 0);
  if (failures.length > 0) throw new Error('A machine has no run, so the pull request is a draft.');
}

async function main([job, path, ...machines]: string[]): Promise<void> {
  const [machine] = machines;
  if (!path || !machines.every((name) => /^[\w-]+$/.test(name))) throw new Error(USAGE);
  const folder = resolve(path);
  if (job === 'update' && !machine) await update(folder);
  else if (job === 'measure' && machine && machines.length === 1) await measure(folder, machine);
  else if (job === 'propose' && machine) propose(folder, machines);
  else throw new Error(USAGE);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
