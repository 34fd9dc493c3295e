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
import type { Answer, Question, Reading, Refusal } from './reader-worker.ts';

async function read(question: Question): Promise<Answer> {
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const answer = await new Promise<Answer>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = () => resolve({ reason: 'Could not load the readers. Reload the page.' });
    worker.postMessage(question);
  });
  worker.terminate();
  return answer;
}

const awaitedIds = ({ localIds, resources }: Store): string[] =>
  localIds.value.filter((id) => !findLocalRun(id, resources));

async function keep(reading: Reading, file: File, { resources }: Store): Promise<LocalRun> {
  const opened = {
    ...reading,
    fileName: file.name,
    modifiedMs: file.lastModified,
    openedMs: Date.now(),
  };
  const known = findLocalRun(opened.id, resources);
  if (!known) return keepRun(opened, resources);
  // Only a file's name dates some formats, so a copy under another name may know less, or more.
  const run = { ...known.run, date: known.run.date ?? opened.run.date };
  // A run that was kept without its log can be corrected from now on.
  const { naming, givenPattern, source } = opened.source ? opened : known;
  const kept = await keepRun(
    { ...storedPartOf(known), run, naming, givenPattern, source, openedMs: opened.openedMs },
    resources,
  );
  return {
    ...kept,
    notices: [`${file.name} holds the same run as this, which was open already.`, ...kept.notices],
  };
}

function show(local: LocalRun, store: Store): void {
  const { localIds, resources, choose } = store;
  const awaited = awaitedIds(store);
  // A file that the link was waiting for completes it, and replaces neither of its runs.
  if (awaited.includes(local.id)) return listRun(local, resources);
  const mismatch = 'This is not the file that the link names: its figures differ.';
  const notices = awaited.length > 0 ? [mismatch, ...local.notices] : local.notices;
  const followsAnother = localIds.value.length > 0 && awaited.length === 0;
  batch(() => {
    listRun({ ...local, notices }, resources);
    // Compare then sets the two newest files against each other.
    const view = store.settings.value.view === 'own' ? 'calculator' : store.settings.value.view;
    choose({ view, run: local.id, sameMachine: false, ...(followsAnother && { baseRun: null }) });
  });
}

/** Shows the file's run, or returns why it has none. */
export async function openFile(
  file: File,
  store: Store,
  pattern?: string,
): Promise<Refusal | undefined> {
  if (hasStoredRuns()) await whenSettled(() => restoredRuns(store.resources));
  const ids = awaitedIds(store);
  const isAwaited = ids.length > 0 && pattern === undefined;
  const link = isAwaited ? { ids, patterns: store.settings.value.namePatterns } : undefined;
  const answer = await read({ file, fileName: file.name, pattern, link });
  if ('reason' in answer) return answer;
  show(await keep(answer, file, store), store);
  return undefined;
}

/** Replaces a run with its log read by another pattern of names, or by none. A refusal changes nothing. */
export async function readAgain(
  local: LocalRun,
  { resources, settings, choose }: Store,
  pattern?: string,
): Promise<Refusal | undefined> {
  const file = new Blob([Uint8Array.from(local.source ?? [])]);
  const opened = await read({ file, fileName: local.fileName, pattern });
  if ('reason' in opened) return opened;
  const next = await keepRun(
    { ...storedPartOf(local), ...opened, run: { ...opened.run, date: local.run.date } },
    resources,
  );
  if (next.id !== local.id && !next.storageProblem) await discardRun(local);
  batch(() => {
    unlistRun(local.id, resources);
    listRun(next, resources);
    const { run, baseRun } = settings.value;
    choose({
      ...(run === local.id && { run: next.id }),
      ...(baseRun === local.id && { baseRun: next.id }),
      dataset: null,
    });
  });
  return undefined;
}
