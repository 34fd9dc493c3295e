// Starts the page: takes over the prerendered default view, or replaces it with the link's.
import { effect } from '@preact/signals';
import { hydrate, render } from 'preact';
import { rankingFileOf, type SiteIndex } from './results/catalogue.ts';
import { browserAddress } from './state/address.ts';
import { hasStoredRuns, restoredRuns } from './state/local-runs.ts';
import {
  andThen,
  createResources,
  ready,
  type EarlyFiles,
  type Loaded,
} from './state/resources.ts';
import { selectDataset } from './state/selection.ts';
import { createStore } from './state/store.ts';
import { keepFocusInView } from './ui/keep-focus.ts';
import { listenForFiles } from './views/open/opening.ts';
import { App } from './views/shell/app.tsx';

declare global {
  interface Window {
    /** Set by src/build/boot-script.ts. */
    earlyFiles: EarlyFiles;
  }
}

const page = document.documentElement;
const root = document.getElementById('app') as HTMLElement;
const index = JSON.parse(document.getElementById('site-index')?.textContent ?? '') as SiteIndex;
const resources = createResources(true, window.earlyFiles);
const query = location.search;
const store = createStore({ index, resources, query, connectAddress: browserAddress });
const app = <App store={store} />;
keepFocusInView(root);

/** Figures that were fetched beside this script take a moment more; others get a loading note. */
const LONGEST_WAIT_MS = 250;
const hasSettings = page.classList.contains('has-settings');

function firstFigures(): Loaded<unknown> {
  const { view, dataset, single } = store.settings.peek();
  if (view !== 'calculator') return ready(null);
  return andThen(store.run.value, ({ value: run }) =>
    resources.file(rankingFileOf(selectDataset(dataset, run).value, single)),
  );
}

const figuresSettled = new Promise<boolean>((resolve) => {
  const stopWaiting = effect(() => {
    const { state } = firstFigures();
    if (state === 'loading') return;
    resolve(state === 'ready');
    queueMicrotask(() => stopWaiting());
  });
  if (hasSettings) setTimeout(resolve, LONGEST_WAIT_MS, false);
});

void figuresSettled.then((areReady) => {
  if (areReady && !hasSettings) hydrate(app, root);
  else {
    store.isFirstFrame.value = true;
    root.replaceChildren();
    render(app, root);
    requestAnimationFrame(() => setTimeout(() => (store.isFirstFrame.value = false)));
  }
  page.classList.remove('has-settings', 'starting');
  // Not before the first render, since hydration needs the page as it was prerendered.
  listenForFiles(store);
  if (hasStoredRuns()) restoredRuns(resources);
});
