import type { ComponentType } from 'preact';
import type { RunHeader } from '../../results/catalogue.ts';
import { ready, type Loaded, type Resources } from '../../state/resources.ts';
import type { View } from '../../state/settings.ts';
import { Calculator } from '../calculator/calculator.tsx';

export type ViewComponent = ComponentType<{ run: RunHeader }>;

export const VIEW_TITLES: Record<View, string> = {
  calculator: 'Calculator',
  results: 'Results',
  compare: 'Compare',
  history: 'History',
  crate: 'Crate',
  method: 'Method',
};

/** The calculator is the front page. Every other view is a chunk of its own. */
const IMPORTS: Record<Exclude<View, 'calculator'>, () => Promise<ViewComponent>> = {
  results: async () => (await import('../results/results.tsx')).Results,
  compare: async () => (await import('../compare/compare.tsx')).Compare,
  history: async () => (await import('../history/history.tsx')).History,
  crate: async () => (await import('../crate/crate.tsx')).Crate,
  method: async () => (await import('../method/method.tsx')).Method,
};

export function loadView(view: View, resources: Resources): Loaded<ViewComponent> {
  return view === 'calculator' ? ready(Calculator) : resources.chunk(view, IMPORTS[view]);
}
