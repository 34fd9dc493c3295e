import type { JSX } from 'preact';
import { filtersSentence } from '../../../ranking/filters.ts';
import { askedOrMeasured } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { allOf, valueOf } from '../../../state/resources.ts';
import { loadSlice } from '../../../state/selection.ts';
import { runCreditMarkdown } from '../../../text/run-credit.ts';
import { toParagraphs } from '../../../text/table-text.ts';
import { NoRows } from '../../../ui/controls/no-rows.tsx';
import { MeasurementPicker } from '../../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../../ui/notices.tsx';
import { TableCard, tableMarkdown } from '../../../ui/table/table-card.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { FoldedSettings, Frame } from '../frame.tsx';
import { heatMapOf, type HeatMap } from './heat-map.ts';
import { heatTableOf, overviewCsv } from './heat-table.tsx';

function HeatMapCard({ map, run }: { map: HeatMap; run: RunHeader }): JSX.Element {
  const settings = useStore().settings.value;
  const table = heatTableOf(map, settings);
  return (
    <TableCard
      label="Percent of best"
      class="heat-map"
      table={table}
      keyOf={({ key }) => key}
      hasSearch
      exports={{
        fileStem: `wirerate-overview-${run.id}`,
        csv: () => overviewCsv(table.rows, map, run),
        markdown: () =>
          toParagraphs([tableMarkdown(table, filtersSentence(settings)), runCreditMarkdown(run)]),
      }}
      emptiness={table.rows.length === 0 && <NoRows rows={map.rows} />}
    />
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
  const controls = (
    <>
      {map && <MeasurementPicker offered={map.offered} current={map.measure.measurement} />}
      <FoldedSettings run={run} />
    </>
  );
  return (
    <Frame run={run} batch={batch} controls={controls}>
      <Notices texts={[map?.notice]} />
      <WhenLoaded loaded={loaded} what="the figures">
        {() => (map ? <HeatMapCard map={map} run={run} /> : <NoRows rows={[]} />)}
      </WhenLoaded>
    </Frame>
  );
}
