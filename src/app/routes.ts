// The site's pages. The build and the browser both read this table.
import type { ComponentType } from 'preact';
import { datasetOf, sliceFileOf, type DatasetFiles, type RunHeader } from '../run/catalogue.ts';
import { entryNamed } from '../run/rows.ts';
import { TAB_TITLES, type Settings, type View } from '../state/settings.ts';

export type ViewComponent = ComponentType<{ run: RunHeader }>;

interface Route {
  /** In the header's tabs, if it has one. */
  tab?: string;
  /** The view among whose own tabs it stands instead. */
  under?: View;
  /** Absent for the front page, which keeps the title that index.html gives it. */
  title?: (settings: Settings, run?: RunHeader) => string;
  /** Where the build writes its pages that need no script, one for each subject. */
  folder?: string;
  /** The file of figures that it shows first, which is fetched beside the script. */
  firstFile?: (dataset: DatasetFiles, settings: Settings) => string | undefined;
  /** Its chunk. Absent for the calculator, which comes with the first script. */
  load?: () => Promise<ViewComponent>;
}

export const ROUTES: Record<View, Route> = {
  calculator: {
    tab: 'Calculator',
    firstFile: (dataset, { batch }) => sliceFileOf(dataset, batch, 'ranking'),
  },
  results: {
    tab: 'Results',
    title: ({ resultsTab }) => `Results: ${TAB_TITLES[resultsTab]}`,
    firstFile: (dataset, { batch, resultsTab, prefersReal }) =>
      resultsTab === 'figures' && !prefersReal ? sliceFileOf(dataset, batch, 'whole') : undefined,
    load: async () => (await import('../views/results/results.tsx')).Results,
  },
  breakage: {
    tab: 'Will it break?',
    title: () => 'Will it break?',
    load: async () => (await import('../views/breakage/breakage.tsx')).Breakage,
  },
  own: {
    tab: 'Your own',
    title: () => 'Your own',
    load: async () => (await import('../views/open/own.tsx')).Own,
  },
  compare: {
    under: 'own',
    tab: 'Compare',
    title: () => 'Compare',
    load: async () => (await import('../views/compare/compare.tsx')).Compare,
  },
  history: {
    under: 'own',
    tab: 'History',
    title: () => 'History',
    load: async () => (await import('../views/history/history.tsx')).History,
  },
  crate: {
    tab: 'Crates',
    folder: 'crates',
    title: ({ crate }, run) => entryNamed(run?.entries ?? [], crate ?? '')?.name ?? 'Crates',
    load: async () => (await import('../views/crate/crate.tsx')).Crate,
  },
  versus: {
    under: 'crate',
    folder: 'vs',
    title: ({ pins }) => (pins.length > 1 ? pins.slice(0, 4).join(' vs ') : 'Head to head'),
    load: async () => (await import('../views/versus/versus.tsx')).Versus,
  },
  method: {
    tab: 'Method',
    title: () => 'Method',
    load: async () => (await import('../views/method/method.tsx')).Method,
  },
};

export const firstFileOf = (
  run: { datasets: DatasetFiles[] },
  settings: Settings,
): string | undefined =>
  ROUTES[settings.view].firstFile?.(datasetOf(run, settings.dataset), settings);
