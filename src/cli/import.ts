// `wirerate import`: converts a file to a run in data/runs.
import { existsSync, readFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import { parseArgs } from 'node:util';
import { readRunFile, visiblePaths } from '../build/run-files.ts';
import { LARGEST_FILE_BYTES } from '../run/problems.ts';
import { runSchema } from '../run/schema.ts';
import { writeRun } from '../run/write-run.ts';
import { CommandError, UsageError } from './errors.ts';
import { printNotices } from './packaged-site.ts';
import { writeNewFile } from './staged-write.ts';

const RUNS_FOLDER = join('data', 'runs');
/** A file name that every system accepts, and that is not hidden. */
const USABLE_ID = /^(?!\.)[^\p{Cc}/\\:*?"<>|]{1,200}$/u;

const options = {
  id: { type: 'string' },
  date: { type: 'string' },
  credit: { type: 'string' },
  names: { type: 'string' },
} as const;

function checkOptions(id: string, date?: string, credit?: string): void {
  if (!USABLE_ID.test(id)) {
    throw new UsageError(
      `"${id}" cannot be an id. Give --id 1 to 200 characters, with no leading dot and none of / \\ : * ? " < > |`,
    );
  }
  if (date !== undefined && !runSchema.shape.date.safeParse(date).success) {
    throw new UsageError(
      `--date needs a real date like 2025-06-26 or 2025-06-26T18:26:04Z, not "${date}".`,
    );
  }
  if (credit?.trim() === '') throw new UsageError('--credit needs some text.');
}

// Ids that differ only in case would be one file in a checkout on macOS or Windows.
const fileWithId = (id: string): string | undefined =>
  existsSync(RUNS_FOLDER)
    ? visiblePaths(RUNS_FOLDER).find((path) => parse(path).name.toLowerCase() === id.toLowerCase())
    : undefined;

function refuseTakenId(id: string): void {
  const taken = fileWithId(id);
  if (taken) throw new CommandError(`${taken} already exists. Choose another id with --id.`);
}

/** Every day's output may be called bench.log. The same run is never imported twice, though. */
function freeId(stem: string, json: string): string {
  for (let number = 1; ; number++) {
    const id = number === 1 ? stem : `${stem}-${number}`;
    const taken = fileWithId(id);
    if (!taken) return id;
    if (readFileSync(taken, 'utf8') === json)
      throw new CommandError(`${taken} already exists, and holds this very run.`);
  }
}

async function saveNewRun(id: string, json: string): Promise<string> {
  if (Buffer.byteLength(json) > LARGEST_FILE_BYTES) {
    throw new CommandError('In Wirerate’s format this run is too large to be opened again.');
  }
  const path = join(RUNS_FOLDER, `${id}.json`);
  await writeNewFile(path, json, () => refuseTakenId(id));
  return path;
}

export async function importCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [path, ...others] = positionals;
  if (!path || others.length > 0) throw new UsageError('import needs exactly one FILE.');
  const { id = parse(path).name, date, credit } = values;
  checkOptions(id, date, credit);

  // The reader must see the date too: it decides the revisions of upstream's data sets.
  const file = readRunFile(path, {
    datedName: date && `${date} ${basename(path)}`,
    pattern: values.names,
  });
  const run = { ...file.run, date: date ?? file.run.date };
  if (credit) run.source = { ...run.source, credit };
  const json = writeRun(runSchema.parse(run));
  const saved = await saveNewRun(values.id ?? freeId(id, json), json);

  printNotices(file);
  if (run.date === null)
    console.warn('The run has no date, so History cannot place it. See --date.');
  console.log(`Wrote ${saved}`);
}
