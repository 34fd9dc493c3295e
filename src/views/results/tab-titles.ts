import type { ResultsTab } from '../../state/settings.ts';

export const TAB_TITLES: Record<ResultsTab, string> = {
  figures: 'Figures',
  tradeoffs: 'Trade-offs',
  overview: 'All data sets',
  features: 'Features',
};
