// Finds one run among the committed and the added ones, and reads as little as it can of the others.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { parse } from 'node:path';
import { readRunFile, visiblePaths } from '../build/run-files.ts';
import { defaultRunOf, newestFirst, type NamedRun } from '../run/catalogue.ts';
import { migrated } from '../run/migrate.ts';
import { RUN_FORMAT, type Run } from '../run/schema.ts';
import { summaryOf, type RunHead } from '../run/split-run.ts';
import { ownTrialsOf, type Trials } from '../run/trials.ts';

const HEAD_BYTES = 16_384;

export type Shelved = ReturnType<typeof summaryOf> & { read: () => NamedRun };

/** Wirerate writes a run's date, harness and machine before its codecs, and its figures after. */
function headOf(path: string): RunHead | undefined {
  const start = Buffer.alloc(HEAD_BYTES);
  const file = openSync(path, 'r');
  readSync(file, start);
  closeSync(file);
  const text = /^\{.*?"machine":.*?(?=,\s*"codecs":)/s.exec(start.toString())?.[0];
  const head = text && (JSON.parse(`${text}}`) as Partial<Run>);
  return head && head.format === RUN_FORMAT && head.harness && head.coverage && 'date' in head
    ? (head as RunHead)
    : undefined;
}

function shelve(path: string): Shelved {
  const id = parse(path).name;
  const head = headOf(path);
  let named: NamedRun | undefined = head ? undefined : readRunFile(path);
  // Every build checks the committed runs, and that would take longer than all the rest.
  const read = (): NamedRun =>
    (named ??= { id, run: migrated(JSON.parse(readFileSync(path, 'utf8')) as Run) });
  return { ...summaryOf(id, head ?? read().run), read };
}

/** The newest first. */
export const shelfOf = (folder: string, added: readonly NamedRun[]): Shelved[] =>
  [
    ...added.map((named) => ({ ...summaryOf(named.id, named.run), read: () => named })),
    ...visiblePaths(folder).map(shelve),
  ].sort(newestFirst);

/** Only its figures tell that a run is of someone's own messages, which is never the default. */
export function defaultOn(shelf: readonly Shelved[]): Shelved | undefined {
  const likely = defaultRunOf(shelf);
  if (!likely || likely.own) return likely;
  const { own } = summaryOf(likely.id, likely.read().run);
  return own ? defaultOn(shelf.map((it) => (it === likely ? { ...it, own } : it))) : likely;
}

/** The newest probes and footprints, for a run that has none. */
export function lenderOn(shelf: readonly Shelved[]): Trials | undefined {
  for (const { read } of shelf) {
    const trials = ownTrialsOf(read());
    if (trials) return trials;
  }
  return undefined;
}
