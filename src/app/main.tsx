// Starts the page: takes over the prerendered default view, or replaces it with the link's.
import { hydrate, render } from 'preact';
import type { SiteIndex } from '../run/catalogue.ts';
import { browserAddress } from '../state/address.ts';
import { hasSettings } from '../state/link.ts';
import { hasStoredRuns } from '../state/local/local-runs.ts';
import { andThen, createResources, ready, whenSettled, type Loaded } from '../state/resources.ts';
import { restoredRuns } from '../state/selection.ts';
import { createStore } from '../state/store.ts';
import { listenForFiles } from '../views/open/opening.tsx';
import { keepFocusInView, restoreScroll } from './keep-place.ts';
import { firstFileOf } from './routes.ts';
import { App } from './shell.tsx';

/** Figures that were fetched beside this script take a moment more; others get a loading note. */
const LONGEST_WAIT_MS = 250;

const root = document.getElementById('app') as HTMLElement;
const index = JSON.parse(document.getElementById('site-index')?.textContent ?? '') as SiteIndex;
const resources = {
  ...createResources(true, window.boot.files),
  lentTrialsFile: index.defaultRun.trialsFile,
};
const query = location.search;
const store = createStore({
  index,
  resources,
  query,
  path: location.pathname,
  startFile: window.boot.startFile,
  connectAddress: browserAddress,
});

const firstFigures = (): Promise<Loaded<unknown>> =>
  whenSettled(() =>
    andThen(store.run.value, ({ value: run }) => {
      const file = store.start?.file ?? firstFileOf(run, store.settings.peek());
      return file ? resources.file(file) : ready(null);
    }),
  );

async function showLink(): Promise<void> {
  await Promise.race([firstFigures(), new Promise((done) => setTimeout(done, LONGEST_WAIT_MS))]);
  window.boot.takeEvents();
  root.replaceChildren();
  document.documentElement.classList.remove('has-settings');
  render(<App store={store} />, root);
}

async function takeOverDefaultView(): Promise<void> {
  // Hydrating needs the figures that were prerendered. Without them the page stays as it is.
  for (let figures; (figures = await firstFigures()).state === 'failed'; figures.retry()) {
    await window.boot.offerRetry();
  }
  hydrate(<App store={store} />, root);
  for (const { type, target, value } of window.boot.takeEvents()) {
    if (target.type !== 'file') target.value = value;
    target.dispatchEvent(new Event(type));
    // Lets Preact render, since each handler must see what the one before it did.
    await Promise.resolve();
  }
}

void (hasSettings(query) ? showLink() : takeOverDefaultView()).then(() => {
  keepFocusInView();
  restoreScroll();
  listenForFiles(store);
  if (hasStoredRuns()) restoredRuns(resources);
});
