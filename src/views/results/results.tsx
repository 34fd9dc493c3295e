import type { ComponentType, JSX } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import { ready } from '../../state/resources.ts';
import { RESULTS_TABS, TAB_TITLES, type ResultsTab } from '../../state/settings.ts';
import { WhenLoaded } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { FiguresTab } from './figures/figures-tab.tsx';
import './results.css';

type Tab = ComponentType<{ run: RunHeader }>;

/** Figures comes with the view. Every other tab is a chunk of its own. */
const IMPORTS: Record<Exclude<ResultsTab, 'figures'>, () => Promise<Tab>> = {
  tradeoffs: async () => (await import('./tradeoffs/tradeoffs-tab.tsx')).TradeOffsTab,
  compression: async () => (await import('./compression/compression-tab.tsx')).CompressionTab,
  overview: async () => (await import('./overview/overview-tab.tsx')).OverviewTab,
};

export function Results({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources } = useStore();
  const current = settings.value.resultsTab;
  const loaded =
    current === 'figures'
      ? ready<Tab>(FiguresTab)
      : resources.chunk(`${current} tab`, IMPORTS[current]);
  return (
    <>
      <nav class="results-tabs" aria-label="Kinds of results">
        {RESULTS_TABS.map((resultsTab) => (
          <ViewLink key={resultsTab} to={{ resultsTab }} isCurrent={resultsTab === current}>
            {TAB_TITLES[resultsTab]}
          </ViewLink>
        ))}
      </nav>
      <WhenLoaded loaded={loaded} what={`“${TAB_TITLES[current]}”`}>
        {(Shown) => <Shown run={run} />}
      </WhenLoaded>
    </>
  );
}
