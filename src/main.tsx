// Starts the page: takes over the prerendered default view, or replaces it with the link's.
import { effect } from '@preact/signals';
import { hydrate, render } from 'preact';
import { defaultDatasetOf, rankingFileOf, type SiteIndex } from './results/catalogue.ts';
import { browserAddress } from './state/address.ts';
import { createResources } from './state/resources.ts';
import { createStore } from './state/store.ts';
import { App } from './views/shell/app.tsx';

const page = document.documentElement;
const root = document.getElementById('app') as HTMLElement;
const index = JSON.parse(document.getElementById('site-index')?.textContent ?? '') as SiteIndex;
const resources = createResources(true);
const query = location.search;
const app = (
  <App store={createStore({ index, resources, query, connectAddress: browserAddress })} />
);

function replacePrerendered(): void {
  root.replaceChildren();
  render(app, root);
  page.classList.remove('has-settings');
}

if (page.classList.contains('has-settings')) {
  replacePrerendered();
} else {
  const file = rankingFileOf(defaultDatasetOf(index.defaultRun), false);
  const stopWaiting = effect(() => {
    const { state } = resources.file(file);
    if (state === 'loading') return;
    queueMicrotask(() => {
      stopWaiting();
      if (state === 'ready') hydrate(app, root);
      else replacePrerendered();
    });
  });
}
