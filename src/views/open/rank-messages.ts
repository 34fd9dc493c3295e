// Has two workers turn messages into a run, and shows that run as it fills.
import { batch, effect } from '@preact/signals';
import type { Wanted } from '../../estimate/estimator.ts';
import type { Doubt } from '../../messages/infer.ts';
import { shellPath, shellWord } from '../../readers/message-file.ts';
import { sentAs } from '../../ranking/wording.ts';
import type { Batch } from '../../run/batches.ts';
import type { LocalRun } from '../../run/catalogue.ts';
import type { Run } from '../../run/schema.ts';
import { discardRun, keepRun, listRun, unlistRun } from '../../state/local/library.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import {
  pastedMessages,
  workOnPasted,
  type Findings,
  type Work,
} from '../../state/local/pasted.ts';
import { localIdOf } from '../../state/local/run-id.ts';
import type { Settings, View } from '../../state/settings.ts';
import type { Store } from '../../state/store.ts';
import type { MessageInput, ReadingReport } from './messages-worker.ts';
import { PASTED_NAME } from './open-status.ts';
import type { Order, SizingReport } from './sizes-worker.ts';

type Report = ReadingReport | SizingReport;

/** Why there is no run, or no more of it. */
export type Obstacle = Extract<Report, { kind: 'lists' | 'refused' }>;

type State = 'working' | 'stopped' | 'done';

const VIEWS_OF_ONE_RUN: readonly View[] = ['calculator', 'results', 'versus'];
/** The first verdict does not wait for these, unless one is in use. */
const SLOW_CODEC = /^(brotli|zstd-19)/;
const LONGEST_DATASET_ID = 100;

function wantedBy({ batch, codecs, codecInUse }: Settings): Wanted {
  return {
    batch,
    codecs: codecs ? [...codecs.filter((id) => !SLOW_CODEC.test(id)), codecInUse] : undefined,
  };
}

function commandFor({ name, files, pointer, overrides = new Map() }: MessageInput): string {
  const isOnDisk = name !== PASTED_NAME && files.every((file) => file.name.startsWith(name));
  const path = isOnDisk ? name : files.length > 1 ? 'FOLDER' : 'messages.json';
  const choices = [...overrides].flatMap(([place, choice]) => [`--${choice}`, place]);
  const words = [...(pointer ? ['--at', pointer] : []), ...choices].map(shellWord);
  return `wirerate measure ${[shellPath(path), ...words].join(' ')}`;
}

function withTurned(input: MessageInput, { path, choice }: Doubt): MessageInput {
  // What lies inside it gets other paths.
  const inside = path === '/' ? '/' : `${path}/`;
  const others = [...(input.overrides ?? [])].filter(([other]) => !other.startsWith(inside));
  return { ...input, overrides: new Map([...others, [path, choice === 'map' ? 'struct' : 'map']]) };
}

/** Under the visitor's scenario and sliders, which any other opened run would leave behind. */
function show(local: LocalRun, store: Store, firstBatch: Batch, replaces: boolean): void {
  const settings = store.settings.value;
  const view = VIEWS_OF_ONE_RUN.includes(settings.view) ? settings.view : 'calculator';
  const measured =
    settings.batch === firstBatch && !local.listing.batches.includes(firstBatch)
      ? '1'
      : settings.batch;
  const [inUse] = settings.baseline?.split(':') ?? [];
  const notices = [
    measured !== settings.batch &&
      `The messages are too few to be sent ${sentAs(settings.batch)}, so they are ranked one at a time.`,
    inUse !== undefined &&
      !local.run.entries.some(({ name }) => name === inUse) &&
      `The page cannot run ${inUse}, so the verdict is as if you used nothing yet.`,
  ].filter((text) => text !== false);
  const mustHave =
    view === 'calculator' ? (settings.setAside ?? settings.mustHave) : settings.mustHave;
  batch(() => {
    listRun({ ...local, notices }, store.resources);
    (replaces ? store.amend : store.choose)({
      ...settings,
      ...{ view, mustHave, run: local.id, baseRun: null, dataset: null, batch: measured },
    });
  });
}

/**
 * Stops any earlier work. Until there is a first run, nothing else changes. `replaced` is the id
 * of a run of the same messages, which then goes.
 */
export function rankMessages(
  input: MessageInput,
  store: Store,
  onObstacle: (obstacle: Obstacle, input: MessageInput) => void,
  replaced?: string,
): void {
  const { resources, settings } = store;
  void workOnPasted.value?.stop();
  const reader = new Worker(new URL('./messages-worker.ts', import.meta.url), { type: 'module' });
  const sizer = new Worker(new URL('./sizes-worker.ts', import.meta.url), { type: 'module' });
  const order = (it: Order): void => sizer.postMessage(it);
  const datasetId = [...input.name.replace(/(?<=.)\.\w+(\.gz)?$/i, '')]
    .slice(0, LONGEST_DATASET_ID)
    .join('');
  reader.postMessage(input);
  const stopFollowing = effect(() => order({ wanted: wantedBy(settings.value) }));
  const openedMs = Date.now();
  let findings: Findings;
  let newest: Run;
  let runId: string | undefined;
  let isStopped = false;
  /** Storing takes a moment, and reports must be taken in turn. */
  let queue = Promise.resolve();

  /** Stopped early, the run says that it is partial. */
  function cancel(): Promise<void> {
    stop();
    const id = runId;
    if (id) queue = queue.then(() => showMore(id, 'stopped'));
    return queue;
  }

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    reader.terminate();
    sizer.terminate();
    stopFollowing();
    workOnPasted.value = undefined;
  }

  /** What is stored is partial until the work is done, since a reload may come first. */
  function keep(id: string, state: State): Promise<LocalRun> {
    const stored: Run = state === 'done' ? newest : { ...newest, coverage: 'partial' };
    const run = state === 'working' ? newest : stored;
    return keepRun({ id, fileName: input.name, run, notices: [], openedMs }, resources, stored);
  }

  async function showFirst(firstBatch: Batch): Promise<void> {
    // It stays as more figures come, so that the history's steps and copied links still fit.
    const id = localIdOf(newest);
    const isNew = !findLocalRun(id, resources);
    const local = await keep(id, 'working');
    if (isStopped) return isNew ? discardRun(local) : undefined;
    runId = id;
    const again = (changed: MessageInput): void => rankMessages(changed, store, onObstacle, id);
    pastedMessages.value = new Map(pastedMessages.value).set(id, {
      ...findings,
      command: commandFor(input),
      turn: (doubt) => again(withTurned(input, doubt)),
      takeList: (pointer) => again({ ...input, pointer, overrides: undefined }),
    });
    const old = replaced === id ? undefined : findLocalRun(replaced ?? null, resources);
    show(local, store, firstBatch, settings.value.run === replaced);
    if (!old) return;
    unlistRun(old.id, resources);
    await discardRun(old);
  }

  async function showMore(id: string, state: State): Promise<void> {
    const local = await keep(id, state);
    const listed = findLocalRun(id, resources);
    // It may have been removed meanwhile.
    if (listed) listRun({ ...local, notices: listed.notices }, resources);
    else await discardRun(local);
  }

  function showProgress(stage: Work['stage'], share: number): void {
    workOnPasted.value = { stage, share, runId: runId ?? replaced, stop: cancel };
  }

  async function take(report: Report): Promise<void> {
    if (isStopped) return;
    if (report.kind === 'reading') return showProgress('reading', report.share);
    if (report.kind === 'taped') {
      reader.terminate();
      findings = report.findings;
      return order({
        wanted: wantedBy(settings.value),
        messages: { name: datasetId, taped: report.taped },
      });
    }
    if (report.kind !== 'sizing') {
      if (runId) await showMore(runId, report.kind === 'done' ? 'done' : 'stopped');
      stop();
      return report.kind === 'done' ? undefined : onObstacle(report, input);
    }
    const { stage, share, run, firstBatch } = report;
    if (run) {
      newest = run;
      await (runId ? showMore(runId, 'working') : showFirst(firstBatch));
    }
    if (!isStopped) showProgress(stage, share);
  }

  const refusal = (text: string): Report => ({ kind: 'refused', text });
  function enqueue(report: Report): void {
    queue = queue.then(() => take(report)).catch((error: Error) => take(refusal(error.message)));
  }
  for (const worker of [reader, sizer]) {
    worker.onmessage = ({ data }: MessageEvent<Report>) => enqueue(data);
    worker.onerror = () => enqueue(refusal('Could not load the readers. Reload the page.'));
  }
  showProgress('reading', 0);
}
