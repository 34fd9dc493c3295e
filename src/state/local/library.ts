// Adds, restores and removes the runs opened in this browser. Loaded only when there are any.
import { createStore, del, keys, promisifyRequest, values, type UseStore } from 'idb-keyval';
import { fileOf, RUNNER_HARNESS, type LocalRun, type StoredRun } from '../../run/catalogue.ts';
import { migrated } from '../../run/migrate.ts';
import { splitRun } from '../../run/split-run.ts';
import type { Trials } from '../../run/trials.ts';
import { visibleText, withVisibleText } from '../../run/visible-text.ts';
import { sortBy } from '../../text/sorting.ts';
import { valueOf, whenSettled, type Resources } from '../resources.ts';
import { findLocalRun, HAS_STORED_RUNS_KEY } from './local-runs.ts';

const storedRuns = createStore('wirerate', 'runs');
const otherTabs = new BroadcastChannel('wirerate-runs');

/** Some browsers never answer when storage is blocked. */
const CONNECT_TIMEOUT_MS = 5000;

/** Only connecting is timed: a slow write is not given up, and none happens after a refusal. */
function connect(): Promise<UseStore> {
  return new Promise((resolve, reject) => {
    storedRuns('readonly', () => resolve(storedRuns)).catch(reject);
    setTimeout(() => reject(new Error('The storage did not answer.')), CONNECT_TIMEOUT_MS);
  });
}

const readStoredRuns = async (): Promise<StoredRun[]> => values<StoredRun>(await connect());

async function storeRun(opened: StoredRun): Promise<void> {
  // The mark comes first, so that no run is ever stored where the page would not look for it.
  localStorage.setItem(HAS_STORED_RUNS_KEY, '1');
  const inStore = await connect();
  await inStore('readwrite', (store) => {
    // Not `set`: a store made by the first release takes its keys from `id`, and refuses to be given one.
    const request = store.put(opened, store.keyPath === null ? opened.id : undefined);
    // A full disk shows in the request, or only when the transaction commits.
    return Promise.all([promisifyRequest(request), promisifyRequest(store.transaction)]);
  });
}

async function deleteStoredRun(id: string): Promise<void> {
  const store = await connect();
  await del(id, store);
  if ((await keys(store)).length === 0) localStorage.removeItem(HAS_STORED_RUNS_KEY);
}

/** They belong to crates' versions. A run still opens if they cannot be fetched, with less known of its crates. */
async function lentTrials(
  { run }: StoredRun,
  { file, lentTrialsFile }: Resources,
): Promise<Trials | undefined> {
  if (!lentTrialsFile || run.harness.name !== RUNNER_HARNESS || run.probes) return undefined;
  return valueOf(await whenSettled(() => file<Trials>(lentTrialsFile)));
}

async function provideFiles(opened: StoredRun, resources: Resources): Promise<LocalRun> {
  let fileCount = 0;
  const [listing] = splitRun(
    { ...withVisibleText(opened), name: visibleText(opened.fileName) },
    (parts) => {
      const stem = `${opened.id}/${fileCount++}`;
      for (const [part, content] of Object.entries(parts))
        resources.provide(fileOf(stem, part), content);
      return stem;
    },
    await lentTrials(opened, resources),
  );
  return { ...opened, listing, label: visibleText(opened.fileName) };
}

function setRuns(runs: readonly LocalRun[], resources: Resources): void {
  const newestFirst = sortBy(runs, ({ openedMs = 0 }) => openedMs, true);
  resources.localRuns.value = newestFirst.map((local) => {
    const namesakes = newestFirst.filter(({ fileName }) => fileName === local.fileName).reverse();
    const number = namesakes.length > 1 ? ` (${namesakes.indexOf(local) + 1})` : '';
    return { ...local, label: visibleText(local.fileName) + number };
  });
  // So that no tab goes on saying that a run is kept, once another has removed it.
  otherTabs.onmessage = ({
    data: { id, isKept },
  }: MessageEvent<{ id: string; isKept: boolean }>) => {
    const storageProblem = isKept ? undefined : 'It was removed in another tab';
    resources.localRuns.value = resources.localRuns.value.map((local) =>
      local.id === id ? { ...local, storageProblem } : local,
    );
  };
}

export function storedPartOf({
  id,
  fileName,
  run,
  naming,
  givenPattern,
  source,
  modifiedMs,
  openedMs,
}: LocalRun): StoredRun {
  // The notices of one opening, such as that the link wanted another file, do not last.
  const notices = run.harness.name === RUNNER_HARNESS ? [] : (run.notes ?? []);
  return { id, fileName, run, notices, naming, givenPattern, source, modifiedMs, openedMs };
}

const allBut = (id: string, { localRuns }: Resources): LocalRun[] =>
  localRuns.value.filter((local) => local.id !== id);

export async function restoreRuns(resources: Resources): Promise<void> {
  // Blocked storage holds nothing. That is said when a run is opened, where it matters.
  const stored = await readStoredRuns().catch(() => []);
  const restored = await Promise.all(
    stored
      .filter(({ id }) => !findLocalRun(id, resources))
      .map((opened) => provideFiles({ ...opened, run: migrated(opened.run) }, resources)),
  );
  setRuns([...resources.localRuns.value, ...restored], resources);
}

/** Tries to store a run, and returns it ready for `listRun` either way. */
export async function keepRun(
  opened: StoredRun,
  resources: Resources,
  stored = opened.run,
): Promise<LocalRun> {
  const local = await provideFiles(opened, resources);
  try {
    await storeRun({ ...opened, run: stored });
    otherTabs.postMessage({ id: opened.id, isKept: true });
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
  otherTabs.postMessage({ id, isKept: false });
}

export function unlistRun(id: string, resources: Resources): void {
  setRuns(allBut(id, resources), resources);
}
