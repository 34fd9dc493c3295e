// Reads one file off the main thread, since a large one takes seconds.

import { openRun, refuseLargeFile } from '../../readers/open-run.ts';
import { UnclearNamesError } from '../../readers/unclear-names.ts';
import type { Naming, StoredRun } from '../../run/catalogue.ts';
import { LARGEST_FILE_BYTES, NotResultsError } from '../../run/problems.ts';
import { idAmong, localIdOf } from '../../state/local/run-id.ts';

export interface Question {
  file: Blob;
  fileName: string;
  pattern?: string;
  /** The runs that the link waits for, and the patterns by which their sender read them. */
  link?: { ids: readonly string[]; patterns: readonly string[] };
}

export type Reading = Omit<StoredRun, 'fileName'>;

export interface Refusal {
  reason: string;
  /** Present if a pattern of names would open the file. */
  choices?: readonly Naming[];
  mayBeMessages?: boolean;
}

export type Answer = Reading | Refusal;

/** A link names two runs at most, and each pattern costs a reading of the file. */
const MOST_LINKED_PATTERNS = 2;

const START_BYTES = 200_000;

const refusalOf = (error: Error): Refusal =>
  error instanceof UnclearNamesError
    ? { reason: error.doubt, choices: error.choices }
    : { reason: error.message, mayBeMessages: error instanceof NotResultsError };

function readBy(bytes: Uint8Array, fileName: string, pattern?: string): Answer {
  try {
    const opened = openRun(bytes, fileName, pattern);
    const log = opened.naming && { source: bytes, givenPattern: pattern ?? null };
    return { ...opened, ...log, id: localIdOf(opened.run) };
  } catch (error) {
    return refusalOf(error as Error);
  }
}

async function answerTo({ file, fileName, pattern, link }: Question): Promise<Answer> {
  const part = file.size > LARGEST_FILE_BYTES ? file.slice(0, START_BYTES) : file;
  const bytes = new Uint8Array(
    await part.arrayBuffer().catch(() => {
      throw new Error(
        'The browser could not read it. It may have been moved, or be a folder. For Criterion, open the output of `cargo bench > bench.log`.',
      );
    }),
  );
  refuseLargeFile(bytes, file.size, fileName);
  const plain = readBy(bytes, fileName, pattern);
  if (!link) return plain;
  // A link's pattern counts only if it gives the very run that the link names.
  const likely = 'reason' in plain ? (plain.choices ?? []).map((it) => it.pattern) : [];
  for (const other of [undefined, ...link.patterns.slice(0, MOST_LINKED_PATTERNS), ...likely]) {
    const answer = other === undefined ? plain : readBy(bytes, fileName, other);
    if ('reason' in answer) continue;
    const id = idAmong(link.ids, answer.run);
    if (id) return { ...answer, id };
  }
  return plain;
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  void answerTo(data)
    .catch(refusalOf)
    .then((answer) => postMessage(answer));
});
