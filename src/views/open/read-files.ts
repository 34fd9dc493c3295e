// Has files read, and makes runs of this browser of them.
import { batch } from '@preact/signals';
import type { LocalRun } from '../../run/catalogue.ts';
import {
  discardRun,
  keepRun,
  listRun,
  storedPartOf,
  unlistRun,
} from '../../state/local/library.ts';
import { findLocalRun, hasStoredRuns } from '../../state/local/local-runs.ts';
import { whenSettled } from '../../state/resources.ts';
import { restoredRuns } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import type { Answer, Question } from './reader-worker.ts';

async function read(question: Question): Promise<Exclude<Answer, { refusal: string }>> {
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const answer = await new Promise<Answer>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = () => resolve({ refusal: 'Could not load the readers. Reload the page.' });
    worker.postMessage(question);
  });
  worker.terminate();
  if ('refusal' in answer) throw new Error(answer.refusal);
  return answer;
}

async function openFile(file: File, { resources }: Store): Promise<LocalRun> {
  const opened = {
    ...(await read({ file, fileName: file.name })),
    fileName: file.name,
    modifiedMs: file.lastModified,
    openedMs: Date.now(),
  };
  if (hasStoredRuns()) await whenSettled(() => restoredRuns(resources));
  const known = findLocalRun(opened.id, resources);
  if (!known) return keepRun(opened, resources);
  // Only a file's name dates some formats, so a copy under another name may know less, or more.
  const run = { ...known.run, date: known.run.date ?? opened.run.date };
  const kept = await keepRun({ ...storedPartOf(known), run, openedMs: opened.openedMs }, resources);
  return {
    ...kept,
    notices: [`${file.name} holds the same run as this, which was open already.`, ...kept.notices],
  };
}

function show(local: LocalRun, { localIds, resources, choose }: Store): void {
  const awaited = localIds.value.filter((id) => !findLocalRun(id, resources));
  // A file that the link was waiting for completes it, and replaces neither of its runs.
  if (awaited.includes(local.id)) return listRun(local, resources);
  const mismatch = 'This is not the file that the link names: its figures differ.';
  const notices = awaited.length > 0 ? [mismatch, ...local.notices] : local.notices;
  const followsAnother = localIds.value.length > 0 && awaited.length === 0;
  batch(() => {
    listRun({ ...local, notices }, resources);
    // Compare then sets the two newest files against each other.
    choose({ run: local.id, sameMachine: false, ...(followsAnother && { baseRun: null }) });
  });
}

/** Opens each file that can be used, and returns the reasons for the others, if any. */
export async function readFiles(files: readonly File[], store: Store): Promise<string> {
  const failures: string[] = [];
  for (const file of files) {
    try {
      show(await openFile(file, store), store);
    } catch (error) {
      const cause = error instanceof Error ? error.message : String(error);
      failures.push(cause.startsWith(file.name) ? cause : `${file.name} cannot be used.\n${cause}`);
    }
  }
  return failures.join('\n');
}

/** Replaces a run with its log read by another pattern of names. Rejects with the reason, and then changes nothing. */
export async function readAgain(
  local: LocalRun,
  pattern: string,
  { resources, settings, choose }: Store,
): Promise<void> {
  const file = new Blob([Uint8Array.from(local.source ?? [])]);
  const opened = await read({ file, fileName: local.fileName, pattern });
  const next = await keepRun(
    { ...storedPartOf(local), ...opened, run: { ...opened.run, date: local.run.date } },
    resources,
  );
  if (next.id !== local.id && !next.storageProblem) await discardRun(local);
  batch(() => {
    unlistRun(local.id, resources);
    listRun(next, resources);
    choose({ [settings.value.run === local.id ? 'run' : 'baseRun']: next.id, dataset: null });
  });
}
