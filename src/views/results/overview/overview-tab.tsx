import type { JSX } from 'preact';
import { passesFilters } from '../../../ranking/filters.ts';
import { askedOrMeasured } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { allOf, valueOf } from '../../../state/resources.ts';
import { loadSlice } from '../../../state/selection.ts';
import type { Settings } from '../../../state/settings.ts';
import { selectSort, type TableSort } from '../../../state/table-sort.ts';
import { entryCount, formatList } from '../../../text/format.ts';
import { sortBy } from '../../../text/sorting.ts';
import { sortRows } from '../../../text/text-columns.ts';
import { NoRows } from '../../../ui/controls/no-rows.tsx';
import { BatchPicker } from '../../../ui/controls/pickers.tsx';
import { ExportButtons } from '../../../ui/export.tsx';
import { Notices, WhenLoaded } from '../../../ui/notices.tsx';
import type { Column } from '../../../ui/table/columns.ts';
import { SortableTable } from '../../../ui/table/sortable-table.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { ViewLink } from '../../../ui/view-link.tsx';
import { Intro, OtherBatchShown, Toolbar } from '../frame.tsx';
import { MEAN_COLUMN_ID, overviewColumns, overviewCsv, overviewMarkdown } from './columns.tsx';
import { ALL_ROUND, heatMapOf, readingOf, type HeatMap, type OverviewRow } from './heat-map.ts';

function MeasurementPicker({ map: { offered, measure } }: { map: HeatMap }): JSX.Element {
  const { choose } = useStore();
  return (
    <select
      class="input"
      aria-label="Measurement"
      value={measure.measurement}
      onChange={({ currentTarget: { value } }) =>
        choose({ measurement: value === offered[0]?.measurement ? null : value })
      }
    >
      {offered.map(({ measurement, label }) => (
        <option key={measurement} value={measurement}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface Table {
  columns: Column<OverviewRow>[];
  sort: TableSort;
  /** Filtered and sorted. */
  rows: OverviewRow[];
}

function tableOf(map: HeatMap, settings: Settings): Table {
  const columns = overviewColumns(map.datasets);
  const byMean = { column: MEAN_COLUMN_ID, descending: true };
  const sort = selectSort(settings, 'overviewSort', columns, byMean);
  const found = map.rows.filter((row) => passesFilters(row, settings));
  const byName = sortBy(found, ({ name }) => name);
  return { columns, sort, rows: sortRows(byName, columns, sort.value) };
}

function HeatMapCard({ map, table }: { map: HeatMap; table: Table }): JSX.Element {
  const { choose } = useStore();
  const { columns, sort, rows } = table;
  const absent = map.absent.map(({ label }) => label);
  return (
    <section class="card figures heat-map" aria-label="Percent of best">
      <div class="card-title">
        <h2>{map.measure.label}</h2>
        <span class="hint">
          {entryCount(rows.length, map.rows.length)}, {readingOf(map)}
        </span>
      </div>
      <Notices texts={[map.notice, sort.notice]} />
      {rows.length === 0 ? (
        <NoRows rows={map.rows} />
      ) : (
        <SortableTable
          label="Percent of best"
          columns={columns}
          rows={rows}
          keyOf={({ key }) => key}
          sort={sort.value}
          onSort={(next) => choose(sort.changeTo(next))}
        />
      )}
      <div class="hint table-notes">
        <p>
          A percentage is the data set’s smallest figure, over every crate and variant in the run,
          divided by this one. A crate with several variants shows its best, and names it. If you
          require that input is checked, only variants that check it count.
        </p>
        {map.measure.measurement === ALL_ROUND && (
          <p>
            All-round is the geometric mean of the percentages for size, serialize and deserialize.
          </p>
        )}
        <p>
          A crate that lacks a data set has no mean and sorts last by it, since skipping a hard data
          set would flatter it.
        </p>
        {absent.length > 0 && <p>No crate has this figure for {formatList(absent)}.</p>}
      </div>
    </section>
  );
}

export function OverviewTab({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources } = useStore();
  const measured = run.datasets.flatMap(({ batches }) => batches);
  const batch = askedOrMeasured(settings.value.batch, measured);
  const loaded = allOf(
    run.datasets.map((listing) => loadSlice(listing, batch, 'whole', resources)),
  );
  const datasets = valueOf(loaded);
  const map = datasets && heatMapOf(run, datasets, batch, settings.value);
  const table = map && tableOf(map, settings.value);
  const exports = table && (
    <ExportButtons
      fileStem={`wirerate-overview-${run.id}`}
      csv={() => overviewCsv(table.rows, map, run)}
      markdown={() => overviewMarkdown(table.rows, map, run, settings.value)}
    />
  );
  return (
    <>
      <OtherBatchShown shown={batch} />
      <Toolbar run={run} exports={exports}>
        <BatchPicker isInline />
        {map && <MeasurementPicker map={map} />}
      </Toolbar>
      <Intro run={run} title="All data sets">
        How close each crate comes to the best in each data set. At 50%, it takes twice the time or
        twice the bytes.{' '}
        {map?.offered.some(({ measurement }) => measurement === ALL_ROUND) &&
          map.measure.measurement !== ALL_ROUND && (
            <ViewLink to={{ measurement: ALL_ROUND }}>Which is the best all-rounder?</ViewLink>
          )}
      </Intro>
      <WhenLoaded loaded={loaded} what="the figures">
        {() => (table ? <HeatMapCard map={map} table={table} /> : <NoRows rows={[]} />)}
      </WhenLoaded>
    </>
  );
}
