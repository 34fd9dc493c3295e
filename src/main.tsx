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
import { pageParts } from './views/shell/app.tsx';

declare global {
  interface Window {
    /** Set by src/build/boot-script.ts. */
    earlyFiles: EarlyFiles;
  }
}

const index = JSON.parse(document.getElementById('site-index')?.textContent ?? '') as SiteIndex;
const resources = createResources(true, window.earlyFiles);
const query = location.search;
const store = createStore({ index, resources, query, connectAddress: browserAddress });
const parts = pageParts(store);
keepFocusInView();

/** Figures that were fetched beside this script take a moment more; others get a loading note. */
const LONGEST_WAIT_MS = 250;
const hasSettings = document.documentElement.classList.contains('has-settings');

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

function start(part: keyof typeof parts, isAsPrerendered: boolean): void {
  const root = document.getElementById(part) as HTMLElement;
  if (isAsPrerendered) hydrate(parts[part], root);
  else {
    root.replaceChildren();
    render(parts[part], root);
  }
  root.classList.add('started');
}

/** A tab in the background paints nothing, and must not wait for it. */
const painted = (): Promise<unknown> =>
  new Promise((resolve) => {
    if (document.hidden) resolve(null);
    else requestAnimationFrame(() => setTimeout(resolve));
  });

void figuresSettled.then(async (areReady) => {
  const isAsPrerendered = areReady && !hasSettings;
  store.isFirstFrame.value = !isAsPrerendered;
  start('view', isAsPrerendered);
  if (!isAsPrerendered) await painted();
  store.isFirstFrame.value = false;
  start('header', isAsPrerendered);
  // Not before the first render, since hydration needs the page as it was prerendered.
  listenForFiles(store);
  if (hasStoredRuns()) restoredRuns(resources);
});
