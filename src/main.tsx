// Starts the page: takes over the prerendered default view, or replaces it with the link's.
import { effect } from '@preact/signals';
import { hydrate, render } from 'preact';
import { defaultDatasetOf, rankingFileOf, type SiteIndex } from './results/catalogue.ts';
import { browserAddress } from './state/address.ts';
import { hasStoredRuns, restoredRuns } from './state/local-runs.ts';
import { createResources } from './state/resources.ts';
import { createStore } from './state/store.ts';
import { keepFocusInView } from './ui/keep-focus.ts';
import { listenForFiles } from './views/open/opening.ts';
import { App } from './views/shell/app.tsx';

const page = document.documentElement;
const root = document.getElementById('app') as HTMLElement;
const index = JSON.parse(document.getElementById('site-index')?.textContent ?? '') as SiteIndex;
const resources = createResources(true);
const query = location.search;
const store = createStore({ index, resources, query, connectAddress: browserAddress });
const app = <App store={store} />;
keepFocusInView(root);

/** Not before the first render, since hydration needs the page as it was prerendered. */
function admitLocalRuns(): void {
  listenForFiles(store);
  if (hasStoredRuns()) restoredRuns(resources);
}

function replacePrerendered(): void {
  root.replaceChildren();
  render(app, root);
  page.classList.remove('has-settings');
}

if (page.classList.contains('has-settings')) {
  replacePrerendered();
  admitLocalRuns();
} else {
  const file = rankingFileOf(defaultDatasetOf(index.defaultRun), false);
  const stopWaiting = effect(() => {
    const { state } = resources.file(file);
    if (state === 'loading') return;
    queueMicrotask(() => {
      stopWaiting();
      if (state === 'ready') hydrate(app, root);
      else replacePrerendered();
      admitLocalRuns();
    });
  });
}
