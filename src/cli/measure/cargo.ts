// Builds the generated program in the user's cache folder, and runs it.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isRecursive, type Types } from '../../messages/rust-types.ts';
import { compareVersions } from '../../run/versions.ts';
import { CommandError } from '../errors.ts';
import { RUNNER_FOLDER } from '../packaged-site.ts';
import { stoppable } from '../staged-write.ts';
import { readSiteFolder } from '../static-server.ts';
import {
  CACHE_FOLDER,
  cachedFolder,
  checkRoom,
  programName,
  removePrograms,
  TARGET_FOLDER,
} from './cache.ts';
import type { OwnEntry } from './entries.ts';
import { namedTypes } from './lowering.ts';
import { mainOf, manifestOf, type Excuses } from './program.ts';

/** All that the runner's manifest names. */
const RUNNER_FOLDERS = ['benches', 'build', 'library', 'src', 'tests'];

export const shortHash = (content: string): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 12);

const runnerText = (name: string): string => readFileSync(join(RUNNER_FOLDER, name), 'utf8');

export function checkRust(): void {
  const least = /^rust-version = "(.*?)"/m.exec(runnerText('Cargo.toml'))?.[1] ?? '';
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

/** Its progress goes to the terminal. `stop` ends it with all that it started, before this returns. */
async function run(
  command: string,
  args: string[],
  project: string,
  stop: AbortSignal,
  input = '',
): Promise<{ isOk: boolean; output: string }> {
  stop.throwIfAborted();
  const env = {
    ...process.env,
    CARGO_TARGET_DIR: TARGET_FOLDER,
    CARGO_BUILD_BUILD_DIR: TARGET_FOLDER,
    CARGO_MANIFEST_DIR: project,
  };
  // A compiler that outlived Cargo would write the program's parts after they were removed.
  const leadsGroup = command === 'cargo' && process.platform !== 'win32';
  const child = spawn(command, args, {
    cwd: project,
    env,
    detached: leadsGroup,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  function kill(): void {
    if (child.pid && child.exitCode === null && child.signalCode === null)
      process.kill(leadsGroup ? -child.pid : child.pid, 'SIGKILL');
  }
  stop.addEventListener('abort', kill);
  // A program that fails early says why itself.
  child.stdin.on('error', () => undefined).end(input);
  const [output, [status, stopped]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  stop.removeEventListener('abort', kill);
  if (stop.aborted || stopped === 'SIGINT') throw new CommandError('Stopped. Nothing was changed.');
  return { isOk: status === 0, output };
}

interface CargoMessage {
  executable?: string | null;
  target?: { name: string };
  message?: { level: string; rendered: string };
}

interface Built {
  project: string;
  executable: string;
}

/** The program, or the compiler's errors about it. Throws if something else does not build. */
async function compile(
  types: Types,
  entries: readonly OwnEntry[],
  excuses: Excuses,
  stop: AbortSignal,
  isTrial = false,
): Promise<Built | string> {
  const [runner, main] = [cachedRunner(), mainOf(types, entries, excuses)];
  const name = programName(shortHash(main));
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
  const { isOk, output } = await run('cargo', args, project, stop);
  const messages = output
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line) as CargoMessage);
  const executable = messages.findLast((it) => it.executable)?.executable;
  if (isOk && executable) return { project, executable };
  checkRoom();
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
async function build(
  types: Types,
  entries: readonly OwnEntry[],
  stop: AbortSignal,
): Promise<Built> {
  const unable = entries.filter(
    ({ refusesRecursion }) => refusesRecursion && isRecursive(namedTypes(types)),
  );
  const excuses = new Map(
    unable.map((entry) => [entry, 'It cannot take a type that holds itself.']),
  );
  let built = await compile(types, entries, excuses, stop);
  if (typeof built !== 'string') return built;

  console.warn('Not every crate compiles with these types. Finding out which…');
  const suspects = entries.filter((entry) => entry.dependency && !excuses.has(entry));
  const excuse = 'Its derives do not compile for these types.';
  const tryOnly = (kept?: OwnEntry): Promise<Built | string> =>
    compile(
      types,
      entries,
      new Map([
        ...excuses,
        ...suspects.filter((it) => it !== kept).map((it) => [it, excuse] as const),
      ]),
      stop,
      true,
    );
  built = await tryOnly();
  if (typeof built !== 'string') {
    for (const suspect of suspects)
      if (typeof (await tryOnly(suspect)) === 'string') excuses.set(suspect, excuse);
    built = await compile(types, entries, excuses, stop);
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

/** As `generated::WrittenBack` has it. */
export type WrittenBack =
  { json: string } | { misfit: { path: (string | number)[]; cause: string } };

/** The messages reach it by a pipe, and never the disk. */
export interface Program {
  writeBack: (messages: readonly string[]) => Promise<WrittenBack[]>;
  /** Returns the text of the run. */
  measure: (request: Request) => Promise<string>;
}

/** The program exists only while `use` runs, however that ends. */
export async function withProgram(
  types: Types,
  entries: readonly OwnEntry[],
  use: (program: Program) => Promise<string>,
): Promise<string> {
  let result = '';
  await stoppable(async (stop) => {
    try {
      const { project, executable } = await build(types, entries, stop);
      async function ask(args: string[], input: unknown): Promise<string> {
        const { isOk, output } = await run(executable, args, project, stop, JSON.stringify(input));
        if (isOk) return output;
        throw new CommandError('The messages could not be measured; the reason is above.');
      }
      result = await use({
        writeBack: async (messages) =>
          JSON.parse(await ask(['write-back'], messages)) as WrittenBack[],
        measure: (request) => ask([], request),
      });
    } finally {
      removePrograms();
    }
  });
  return result;
}
