import type { JSX } from 'preact';
import { useStore } from '../../ui/use-store.ts';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { barsOf, chartHeightPx } from './bars.ts';
import type { Sheet, SheetTable } from './sheet.ts';
import { readingOf } from './wording.ts';

/** Holds the chart's place, so that nothing moves when Chart.js arrives after the table. */
export function ChartCard({ table, sheet }: { table: SheetTable; sheet: Sheet }): JSX.Element {
  const chunk = useStore().resources.chunk('bar chart', () => import('./bar-chart.tsx'));
  const { header } = table.charted;
  const bars = barsOf(table);
  return (
    <section class="card bars" aria-label={`Chart of ${header}`}>
      <div class="card-title">
        <h2>{header}</h2>
        <span class="hint">{readingOf(sheet)}</span>
      </div>
      {bars.length === 0 ? (
        <p class="empty">None of these crates has this figure.</p>
      ) : (
        <div style={{ minHeight: `${chartHeightPx(bars)}px` }}>
          <WhenLoaded loaded={chunk} what="the chart">
            {({ BarChart }) => (
              <BarChart bars={bars} label={`${header} of each crate, as in the table.`} />
            )}
          </WhenLoaded>
        </div>
      )}
    </section>
  );
}
