// `wirerate serve`: shows the site on localhost.
import { parseArgs } from 'node:util';
import type { RunFile } from '../build/run-files.ts';
import type { NamedRun } from '../run/catalogue.ts';
import { codeOf, CommandError, UsageError } from './errors.ts';
import { readAddedRuns, siteWith } from './packaged-site.ts';
import { serveFiles, type RunningServer, type SiteFiles } from './static-server.ts';

/** Fixed, because a browser keeps the runs opened in the page apart for each port. */
export const USUAL_PORT = 4747;
const HIGHEST_PORT = 65535;

/** Undated runs come last, as in the page's list. */
const latestFirst = (a: NamedRun, b: NamedRun): number =>
  (b.run.date ?? '').localeCompare(a.run.date ?? '') || b.id.localeCompare(a.id);

export function parsePort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new UsageError(`--port needs a whole number from 0 to ${HIGHEST_PORT}, not "${text}".`);
}

async function listen(files: SiteFiles, chosenPort: number | undefined): Promise<RunningServer> {
  try {
    return await serveFiles(files, chosenPort ?? USUAL_PORT);
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    if (chosenPort === undefined) return serveFiles(files);
    throw new CommandError(`Port ${chosenPort} is in use. Choose another, or 0 for any free one.`);
  }
}

/** Prints a link to the newest of the added runs, with `parameters`. */
export async function serveRuns(
  added: readonly RunFile[],
  port: number | undefined,
  parameters = {},
): Promise<void> {
  const { files, runCount } = siteWith(added);
  const { url } = await listen(files, port);
  const [newest] = added.toSorted(latestFirst);
  const query = newest ? `?${new URLSearchParams({ run: newest.id, ...parameters })}` : '';
  console.log(`Serving ${runCount} runs. Press Ctrl+C to stop.\n${url}${query}`);
}

export async function serveCommand(args: string[]): Promise<void> {
  const options = { port: { type: 'string' }, names: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const port = parsePort(values.port);
  await serveRuns(readAddedRuns(positionals, values.names), port);
}
