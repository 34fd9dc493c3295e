// Builds the generated program in the user's cache folder, and runs it.
import envPaths from 'env-paths';
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { compareVersions } from '../../run/versions.ts';
import { CommandError } from '../errors.ts';
import { RUNNER_FOLDER } from '../packaged-site.ts';
import { stoppable } from '../staged-write.ts';
import { readSiteFolder } from '../static-server.ts';
import type { OwnEntry } from './entries.ts';
import { mainOf, manifestOf, type Excuses } from './program.ts';
import { isRecursive, type Types } from '../../messages/rust-types.ts';

export const CACHE_FOLDER = join(envPaths('wirerate', { suffix: '' }).cache, 'measure');

/** All that the runner's manifest names. */
const RUNNER_FOLDERS = ['benches', 'build', 'library', 'src', 'tests'];

export const shortHash = (content: string): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12);

const runnerText = (name: string): string => fs.readFileSync(join(RUNNER_FOLDER, name), 'utf8');

export function checkRust(): void {
  const least = /^rust-version = "(.*?)"/m.exec(runnerText('Cargo.toml'))?.[1] ?? '';
  fs.mkdirSync(CACHE_FOLDER, { recursive: true });
  // Where the build will run, since a folder can choose its own toolchain.
  const { stdout } = spawnSync('cargo', ['--version'], { cwd: CACHE_FOLDER, encoding: 'utf8' });
  const version = /^cargo (\d+\.\d+\.\d+)/.exec(stdout ?? '')?.[1];
  if (!version)
    throw new CommandError(
      `Measuring needs Rust ${least} or later, and "cargo --version" does not work here. Install it from https://rustup.rs`,
    );
  if (compareVersions(version, least) < 0)
    throw new CommandError(
      `Measuring needs Rust ${least} or later, and this is ${version}. Run "rustup update".`,
    );
}

/** A folder named after its content. It appears whole, so that Cargo sees the same times on every run. */
function cachedFolder(name: string, files: Iterable<readonly [string, string | Buffer]>): string {
  const folder = join(CACHE_FOLDER, name);
  if (fs.existsSync(folder)) return folder;
  const staging = fs.mkdtempSync(join(CACHE_FOLDER, '.unfinished-'));
  try {
    for (const [path, content] of files) {
      fs.mkdirSync(dirname(join(staging, path)), { recursive: true });
      fs.writeFileSync(join(staging, path), content);
    }
    fs.renameSync(staging, folder);
  } catch (error) {
    fs.rmSync(staging, { recursive: true, force: true });
    // Another process may have been quicker.
    if (!fs.existsSync(folder)) throw error;
  }
  return folder;
}

/** A copy, since npx and upgrades move the package, and Cargo would build it again. */
function cachedRunner(): string {
  const files = [
    ...['Cargo.toml', 'Cargo.lock'].map((name) => [name, runnerText(name)] as const),
    ...RUNNER_FOLDERS.flatMap((folder) =>
      [...readSiteFolder(join(RUNNER_FOLDER, folder))].map(
        ([path, content]) => [join(folder, path), content] as const,
      ),
    ),
  ];
  return cachedFolder(`runner-${shortHash(files.join('\0'))}`, files);
}

/** Its progress goes to the terminal. */
async function run(
  command: string,
  args: string[],
  project: string,
  input = '',
): Promise<{ isOk: boolean; output: string }> {
  let result = { isOk: false, output: '' };
  await stoppable(async (signal) => {
    const env = {
      ...process.env,
      CARGO_TARGET_DIR: join(CACHE_FOLDER, 'target'),
      CARGO_MANIFEST_DIR: project,
    };
    const child = spawn(command, args, {
      cwd: project,
      env,
      signal,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    // A program that fails early says why itself.
    child.stdin.on('error', () => undefined).end(input);
    const [output, [status, stopped]] = await Promise.all([
      text(child.stdout),
      once(child, 'close'),
    ]);
    if (stopped === 'SIGINT') throw new CommandError('Stopped. Nothing was changed.');
    result = { isOk: status === 0, output };
  });
  return result;
}

interface CargoMessage {
  executable?: string | null;
  target?: { name: string };
  message?: { level: string; rendered: string };
}

export interface Program {
  project: string;
  executable: string;
}

/** The program, or the compiler's errors about it. Throws if something else does not build. */
async function compile(
  types: Types,
  entries: readonly OwnEntry[],
  excuses: Excuses,
  isTrial = false,
): Promise<Program | string> {
  const [runner, main] = [cachedRunner(), mainOf(types, entries, excuses)];
  const name = `messages-${shortHash(runner + main)}`;
  const project = cachedFolder(name, [
    ['Cargo.toml', manifestOf(name, runner, entries)],
    // So that the versions are those of the site's run.
    ['Cargo.lock', runnerText('Cargo.lock')],
    ['src/main.rs', main],
  ]);
  const args = [
    isTrial ? 'rustc' : 'build',
    '--release',
    '--message-format=json',
    ...(isTrial ? ['--quiet', '--', '-Copt-level=0'] : []),
  ];
  const { isOk, output } = await run('cargo', args, project);
  const messages = output
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line) as CargoMessage);
  const executable = messages.findLast((it) => it.executable)?.executable;
  if (isOk && executable) return { project, executable };
  const errors = messages.filter(({ message }) => message?.level === 'error');
  const report = errors
    .slice(0, 3)
    .map(({ message }) => message?.rendered)
    .join('');
  if (errors.some(({ target }) => target?.name === name)) return report;
  throw new CommandError(
    `${report}Cargo could not build the runner; its reason is above. It needs a C compiler, and the network the first time.`,
  );
}

/** An entry whose derives cannot take the types becomes a gap. */
export async function buildProgram(types: Types, entries: readonly OwnEntry[]): Promise<Program> {
  const unable = entries.filter(({ refusesRecursion }) => refusesRecursion && isRecursive(types));
  const excuses = new Map(
    unable.map((entry) => [entry, 'Its derives cannot take a type that holds itself.']),
  );
  let built = await compile(types, entries, excuses);
  if (typeof built !== 'string') return built;

  console.warn('Not every crate compiles with these types. Finding out which…');
  const suspects = entries.filter((entry) => entry.dependency && !excuses.has(entry));
  const excuse = 'Its derives do not compile for these types.';
  const tryOnly = (kept?: OwnEntry): Promise<Program | string> =>
    compile(
      types,
      entries,
      new Map([
        ...excuses,
        ...suspects.filter((it) => it !== kept).map((it) => [it, excuse] as const),
      ]),
      true,
    );
  built = await tryOnly();
  if (typeof built !== 'string') {
    for (const suspect of suspects)
      if (typeof (await tryOnly(suspect)) === 'string') excuses.set(suspect, excuse);
    built = await compile(types, entries, excuses);
  }
  if (typeof built === 'string') throw new CommandError(`The types do not compile:\n${built}`);
  return built;
}

/** What `generated::measure` reads. */
export interface Request {
  name: string;
  revision: string;
  keepsContent: boolean;
  notes: string[];
  messages: [place: string, json: string][];
}

/** Returns the text of the run. The messages reach the program by a pipe, and never the disk. */
export async function runProgram(
  { project, executable }: Program,
  request: Request,
): Promise<string> {
  const { isOk, output } = await run(executable, [], project, JSON.stringify(request));
  if (!isOk) throw new CommandError('The messages could not be measured; the reason is above.');
  return output;
}
