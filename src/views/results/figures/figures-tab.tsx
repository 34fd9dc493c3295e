import type { JSX } from 'preact';
import { filtersSentence } from '../../../ranking/filters.ts';
import { batchLabel } from '../../../ranking/wording.ts';
import { askedOrMeasured } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { valueOf } from '../../../state/resources.ts';
import { loadSlice, selectDataset } from '../../../state/selection.ts';
import { Segmented } from '../../../ui/controls/choices.tsx';
import { BatchPicker, DatasetPicker } from '../../../ui/controls/pickers.tsx';
import { ExportButtons } from '../../../ui/export.tsx';
import { Notices, WhenLoaded } from '../../../ui/notices.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { DatasetIntro, OtherBatchShown, Toolbar } from '../frame.tsx';
import { axisEndOf, barsOf, chartHeightPx } from './bars.ts';
import { resultsCsv, resultsMarkdown } from './export.ts';
import { sheetOf, type Sheet, type SheetTable } from './sheet.ts';
import { TableCard } from './table-card.tsx';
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
    fileSuffix: `batch ${sheet.batch}`,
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

function ReadingControls({ sheet }: { sheet: Sheet | undefined }): JSX.Element {
  const { settings, choose } = useStore();
  return (
    <>
      {!sheet?.baseline && (
        <Segmented
          legend="Show figures as"
          hideLegend
          options={[
            { value: false, label: 'Raw' },
            { value: true, label: 'Percent of best' },
          ]}
          value={settings.value.percentOfBest}
          onChoose={(percentOfBest) => choose({ percentOfBest })}
        />
      )}
      <Segmented
        legend="Count figures"
        hideLegend
        options={[
          { value: false, label: sheet?.batch === '1' ? 'Total' : 'Per batch' },
          { value: true, label: 'Per message' },
        ]}
        value={settings.value.perMessage}
        onChoose={(perMessage) => choose({ perMessage })}
      />
    </>
  );
}

export function FiguresTab({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources } = useStore();
  const { baseline } = settings.value;
  const listing = selectDataset(settings.value.dataset, run);
  const batch = askedOrMeasured(settings.value.batch, listing.value.batches);
  const loaded = loadSlice(listing.value, batch, 'whole', resources);
  const dataset = valueOf(loaded);
  const sheet = dataset && sheetOf(run, dataset, settings.value);
  const baselineNotice =
    baseline !== null && sheet && !sheet.baseline
      ? `The baseline “${baseline}” is not in these figures, so nothing is compared with it.`
      : undefined;
  const summary = [
    batchLabel(batch),
    ...(sheet?.baseline ? [`against ${sheet.baseline.name}`] : []),
  ];
  const exports = sheet && (
    <ExportButtons
      fileStem={`wirerate-results-${run.id}-${listing.value.id}`}
      csv={() => resultsCsv(sheet)}
      markdown={() => resultsMarkdown(sheet, settings.value)}
    />
  );

  return (
    <>
      <Notices texts={[listing.notice, baselineNotice]} />
      <OtherBatchShown shown={batch} />
      <Toolbar run={run} exports={exports} summary={summary}>
        <DatasetPicker legend="Data set" hideLegend run={run} current={listing.value} />
        <BatchPicker isInline />
        <ReadingControls sheet={sheet} />
      </Toolbar>
      <DatasetIntro run={run} dataset={listing.value} />
      <WhenLoaded loaded={loaded} what="the figures">
        {() =>
          sheet?.tables.map((table) => (
            <div key={table.id} class="results-row">
              <TableCard table={table} sheet={sheet} />
              {table.rows.length > 0 && <ChartCard table={table} sheet={sheet} />}
            </div>
          ))
        }
      </WhenLoaded>
    </>
  );
}
