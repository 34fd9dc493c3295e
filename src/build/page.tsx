// Fills index.html for each prerendered page: its view, the lists of runs and the security policy.
import { renderToString } from 'preact-render-to-string';
import type { BootIndex } from '../app/boot.ts';
import { firstFileOf, ROUTES } from '../app/routes.ts';
import { App } from '../app/shell.tsx';
import type { DatasetFiles, RunHeader, SiteIndex } from '../run/catalogue.ts';
import { writeLink } from '../state/link.ts';
import { createResources } from '../state/resources.ts';
import { openAddress } from '../state/scenarios.ts';
import { DEFAULT_SETTINGS, VIEWS, type View } from '../state/settings.ts';
import { createStore } from '../state/store.ts';
import { securityPolicy } from './security-policy.ts';

export interface SiteData {
  index: SiteIndex;
  /** JSON text by path. */
  files: Map<string, string>;
}

/** JSON that cannot end the script element around it, whatever names it holds. */
const jsonElement = (id: string, value: unknown): string =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`;

function bootIndexOf({ index: { defaultRun, runs }, files }: SiteData): BootIndex {
  const filesOf = ({ datasets }: RunHeader): DatasetFiles[] =>
    datasets.map(({ id, stem, batches }) => ({ id, stem, batches }));
  const others = runs
    .filter(({ id }) => id !== defaultRun.id)
    .map(({ id, file }) => ({
      id,
      headerFile: file,
      datasets: filesOf(JSON.parse(files.get(file) ?? '') as RunHeader),
    }));
  return [{ id: defaultRun.id, datasets: filesOf(defaultRun) }, ...others];
}

function prerender({ index, files }: SiteData, view: View): string {
  const resources = createResources(false);
  const query = writeLink({ ...DEFAULT_SETTINGS, view });
  const file = firstFileOf(index.defaultRun, openAddress(query, index.defaultRun).settings);
  if (file) resources.provide(file, JSON.parse(files.get(file) ?? ''));
  const store = createStore({ index, resources, query });
  return renderToString(<App store={store} />);
}

/** By path. The dev server goes without the policy, which would block the styles that it injects. */
export function prerenderPages(
  template: string,
  data: SiteData,
  withPolicy: boolean,
): Map<string, string> {
  const shared = {
    policy: withPolicy ? securityPolicy(template) : '',
    bootIndex: jsonElement('boot-index', bootIndexOf(data)),
    index: jsonElement('site-index', data.index),
  };
  const pages = new Map<string, string>();
  for (const view of VIEWS) {
    const { path } = ROUTES[view];
    if (!path) continue;
    const slots: Record<string, string> = { ...shared, app: prerender(data, view) };
    pages.set(
      path,
      template.replace(/<!--site-(\w+)-->/g, (_, slot: string) => slots[slot] ?? ''),
    );
  }
  return pages;
}
