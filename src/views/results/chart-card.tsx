import type { JSX } from 'preact';
import { useStore } from '../../ui/use-store.ts';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { axisEndOf, barsOf, chartHeightPx } from './bars.ts';
import { filtersSentence } from './passes-filters.ts';
import type { Sheet, SheetTable } from './sheet.ts';
import { readingOf } from './wording.ts';

const CUT_SHORT = 'Bars with a break are cut short.';

/** Holds the chart's place, so that nothing moves when Chart.js arrives after the table. */
export function ChartCard({ table, sheet }: { table: SheetTable; sheet: Sheet }): JSX.Element {
  const { resources, settings } = useStore();
  const chunk = resources.chunk('bar chart', () => import('./bar-chart.tsx'));
  const { header } = table.charted;
  const bars = barsOf(table);
  const axisEnd = axisEndOf(bars, sheet.percentOfBest);
  const isCut = bars.some(({ amount }) => amount > axisEnd);
  const stated = [
    `Figures are ${readingOf(sheet)}.`,
    filtersSentence(settings.value),
    isCut && CUT_SHORT,
  ];
  const picture = {
    title: `${sheet.facts.label}: ${header}`,
    settings: stated.filter(Boolean).join(' '),
  };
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
              <BarChart
                bars={bars}
                axisEnd={axisEnd}
                picture={picture}
                label={`${header} of each crate, as in the table.`}
              />
            )}
          </WhenLoaded>
        </div>
      )}
      {isCut && <p class="hint footnote">{CUT_SHORT}</p>}
    </section>
  );
}
