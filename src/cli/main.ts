#!/usr/bin/env node
import { BadFileError } from '../run/problems.ts';
import { buildCommand } from './build.ts';
import { compareCommand } from './compare-command.ts';
import { codeOf, CommandError, UsageError } from './errors.ts';
import { importCommand } from './import.ts';
import { measureCommand } from './measure/command.ts';
import { rankCommand } from './rank.ts';
import { serveCommand, USUAL_PORT } from './serve.ts';

import manifest from '../../package.json' with { type: 'json' };

const HELP = `Wirerate shows which Rust serialization crate moves the most messages.

Usage:
  wirerate measure FILE or FOLDER     Rank the crates on your own JSON messages; - is stdin. Needs Rust
      --at POINTER    Where the array of messages is inside a document: /features, or '/pages/*/items'
      --types FILE    Write the Rust types there to be edited, or use them if it exists
      --map PATH      Make the objects at PATH a map, such as /labels. May be repeated
      --struct PATH   Make them a struct
      --entries A,B   Only these; "usual" is the default fifteen, and "all" every one
      --out FILE      Write the run and exit, rather than serve it
      --port PORT     As for serve
      --keep-sample   Put one message in the run. Otherwise it holds none of your data
  wirerate rank [LINK or PARAMETERS]  Print a link's ranking, as in: rank dataset=log bw=100mbit
      --format FORMAT table (default), csv or json
      --add FILE      Rank this file, unless run= names another. May be repeated

  wirerate compare BASE NEW           Print what changed between two files, as Markdown
      --same-machine    They are of one machine, though they name no CPU
      --fail-on-slower  Exit with 1 if a time is slower beyond noise
  wirerate serve [FILES or FOLDERS]   Show the site on localhost, with these runs added
      --port PORT     0 is any free port (default: ${USUAL_PORT}, or any if that is taken)

  wirerate build [FILES or FOLDERS]   Write that site as static files
      --out DIR       Required. Files that a build did not write are left alone
      --url ADDRESS   Where it will be served, for the sitemap and canonical addresses

  wirerate import FILE                Add a run to ./data/runs, never overwriting
      --id ID         Its name in links (default: the file's stem)
      --date DATE     2025-06-26 or 2025-06-26T18:26:04Z (default: from the file or its name)
      --credit TEXT   Who measured it

  --names PATTERN     How to read a log's names, as in '{op}/{crate}/{data}'
  -h, --help          Show this help
  -v, --version       Show the version

A file is a Wirerate run, a JSON of rust_serialization_benchmark or the output of
cargo bench with Criterion, divan or libtest.
A run's id is its file's stem. In a folder, a JSON wins over its log namesake, and an
unusable file is named and skipped.`;

const COMMANDS = new Map<string, (args: string[]) => Promise<void>>([
  ['measure', measureCommand],
  ['rank', rankCommand],
  ['compare', compareCommand],
  ['serve', serveCommand],
  ['build', buildCommand],
  ['import', importCommand],
]);

async function main(args: string[]): Promise<void> {
  const [name, ...rest] = args;
  if (name === undefined)
    throw new UsageError('Give a command: measure, rank, compare, serve, build or import.');
  if (name === 'help' || args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (name === '--version' || name === '-v') return console.log(manifest.version);
  const command = COMMANDS.get(name);
  if (!command)
    throw new UsageError(
      `"${name}" is not a command. Use measure, rank, compare, serve, build or import.`,
    );
  await command(rest);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Error)) throw error;
  const isUsage = error instanceof UsageError || codeOf(error)?.startsWith('ERR_PARSE_ARGS');
  const isExpected =
    error instanceof CommandError || error instanceof BadFileError || 'syscall' in error;
  // Anything else is a bug, and keeps its stack trace.
  if (!isUsage && !isExpected) throw error;
  console.error(`wirerate: ${error.message}${isUsage ? '\nSee "wirerate --help".' : ''}`);
  process.exitCode = isUsage ? 2 : 1;
}
