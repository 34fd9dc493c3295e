// Runs inline, before the first paint and long before the bundle. It fetches a link's figures beside
// the bundle, and looks after the prerendered page until main.tsx takes that over.
import { batchFrom, type BatchSize } from '../run/batches.ts';
import { datasetOf, sliceFileOf, type DatasetFiles } from '../run/catalogue.ts';
import { STALLED_MS } from '../state/patience.ts';
import type { EarlyFiles } from '../state/resources.ts';

export interface BootIndex {
  /** Of links. */
  parameters: readonly string[];
  /** The figures that were prerendered. */
  firstFile?: string;
  /** The runs that the page lists, the default first. That one's header is in the page. */
  runs: { id: string; headerFile?: string; datasets: DatasetFiles[] }[];
}

export interface EarlyEvent {
  type: string;
  target: HTMLInputElement;
  value: string;
}

declare global {
  interface Window {
    boot: {
      files: EarlyFiles;
      /** Absent under a link with settings. */
      startFile?: string;
      /** What the visitor has done with the prerendered controls. Ends the recording. */
      takeEvents: () => EarlyEvent[];
      /** Says that the page could not start, and resolves when Retry is pressed. */
      offerRetry: () => Promise<void>;
    };
  }
}

const index = JSON.parse(document.getElementById('boot-index')?.textContent ?? '') as BootIndex;
const link = new URLSearchParams(location.search);
const hasSettings = index.parameters.some((name) => link.has(name));

/** Only a guess, which spares this script the reading of links. The bundle fetches what it misses. */
function linkedFiles(): (string | undefined)[] {
  const run = index.runs.find(({ id }) => id === (link.get('run') ?? id));
  const batch = batchFrom((link.get('batch') ?? 'all') as BatchSize, link.has('apart'));
  const view = link.get('view');
  const use = view === null ? 'ranking' : view === 'results' && !link.has('tab') && 'whole';
  return [
    run?.headerFile,
    run && use ? sliceFileOf(datasetOf(run, link.get('dataset')), batch, use) : '',
  ];
}

function fetchFirstFiles(): EarlyFiles {
  const names = hasSettings ? linkedFiles() : [index.firstFile];
  const fetched = (name: string): Promise<unknown> =>
    fetch(name)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
  return new Map(names.flatMap((name) => (name ? [[name, fetched(name)]] : [])));
}

const failureNote = (): HTMLElement => document.getElementById('start-failure') as HTMLElement;

function offerRetry(): Promise<void> {
  const note = failureNote();
  note.hidden = false;
  return new Promise((resolve) => {
    (note.lastElementChild as HTMLElement).onclick = () => {
      note.hidden = true;
      resolve();
    };
  });
}

const offerReload = (): void => void offerRetry().then(() => location.reload());
const stall = setTimeout(offerReload, STALLED_MS);

function recordEvents(): () => EarlyEvent[] {
  const events: EarlyEvent[] = [];
  const recording = new AbortController();
  function record({ type, target: source }: Event): void {
    const element = source as HTMLInputElement;
    const target = type === 'click' ? element.closest<HTMLInputElement>('button') : element;
    if (target) events.push({ type, target, value: target.value });
  }
  for (const type of ['input', 'change', 'click']) {
    addEventListener(type, record, { signal: recording.signal });
  }
  return () => {
    recording.abort();
    clearTimeout(stall);
    failureNote().hidden = true;
    return events;
  };
}

document.documentElement.classList.toggle('has-settings', hasSettings);
window.boot = {
  startFile: hasSettings ? undefined : index.firstFile,
  files: fetchFirstFiles(),
  takeEvents: recordEvents(),
  offerRetry,
};
addEventListener(
  'error',
  ({ target }) => target instanceof HTMLScriptElement && offerReload(),
  true,
);
