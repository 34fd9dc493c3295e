// Adds, restores and removes the runs opened in this browser. Loaded only when there are any.
import { splitRun } from '../results/split-run.ts';
import { findLocalRun, type LocalRun, type OpenedRun } from './local-runs.ts';
import type { Resources } from './resources.ts';
import { deleteStoredRun, readStoredRuns, storeRun } from './run-database.ts';

function provideFiles(opened: OpenedRun, resources: Resources): LocalRun {
  let fileCount = 0;
  const [listing] = splitRun(opened, (content) => {
    const name = `${opened.id}/${fileCount++}`;
    resources.provide(name, content);
    return name;
  });
  return { ...opened, listing, label: opened.fileName };
}

function setRuns(runs: readonly LocalRun[], resources: Resources): void {
  resources.localRuns.value = runs.map((local) => {
    const { id, fileName } = local;
    const hasNamesake = runs.some((other) => other.id !== id && other.fileName === fileName);
    return { ...local, label: hasNamesake ? `${fileName} · ${id}` : fileName };
  });
}

const allBut = (id: string, { localRuns }: Resources): LocalRun[] =>
  localRuns.value.filter((local) => local.id !== id);

export async function restoreRuns(resources: Resources): Promise<void> {
  // Blocked storage holds nothing. That is said when a run is opened, where it matters.
  const stored = await readStoredRuns().catch(() => []);
  const restored = stored
    .filter(({ id }) => !findLocalRun(id, resources))
    .map((opened) => provideFiles(opened, resources));
  setRuns([...resources.localRuns.value, ...restored], resources);
}

/** Tries to store a run, and returns it ready for `listRun` either way. */
export async function keepRun(opened: OpenedRun, resources: Resources): Promise<LocalRun> {
  const local = provideFiles(opened, resources);
  try {
    await storeRun(opened);
    return local;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return { ...local, storageProblem: `This browser’s storage is ${isFull ? 'full' : 'blocked'}` };
  }
}

export function listRun(local: LocalRun, resources: Resources): void {
  setRuns([local, ...allBut(local.id, resources)], resources);
}

/** Rejects if the run stays in storage. */
export async function discardRun({ id, storageProblem }: LocalRun): Promise<void> {
  const deletion = deleteStoredRun(id);
  await (storageProblem ? deletion.catch(() => undefined) : deletion);
}

export function unlistRun(id: string, resources: Resources): void {
  setRuns(allBut(id, resources), resources);
}
