import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MODE_LABELS } from '../../../ranking/wording.ts';
import { MODES } from '../../../ranking/workload.ts';
import { askedOrMeasured } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { NO_CODEC } from '../../../run/codecs.ts';
import type { Slice } from '../../../run/slice.ts';
import { loadSlice, selectDataset } from '../../../state/selection.ts';
import { entryCount } from '../../../text/format.ts';
import { Segmented, Select } from '../../../ui/controls/choices.tsx';
import { FilterToDrop, NoMatch } from '../../../ui/controls/filters.tsx';
import { BatchPicker, DatasetPicker } from '../../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../../ui/notices.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { DatasetIntro, OtherBatchShown, Toolbar } from '../frame.tsx';
import { ChartNotes, NotShown } from './notes.tsx';
import { plotOf, type Plot } from './plot.ts';
import { PointExports, PointTable } from './point-table.tsx';

function ChartCard({ plot }: { plot: Plot }): JSX.Element {
  const { resources, choose } = useStore();
  const chunk = resources.chunk('trade-off chart', () => import('./scatter.tsx'));
  return (
    <section class="card" aria-labelledby="tradeoffs-title">
      <div class="card-head">
        <div class="card-title">
          <h2 id="tradeoffs-title">Size against CPU time</h2>
          <span class="hint">lower left is better</span>
        </div>
        <Segmented
          legend="Direction"
          hideLegend
          options={MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
          value={plot.workload.mode}
          onChoose={(mode) => choose({ mode })}
        />
        <Select
          label="Compression"
          options={plot.offeredCodecs.map(({ id, label }) => ({
            value: id,
            label: id === NO_CODEC ? 'None' : label,
          }))}
          value={plot.codec}
          onChoose={(codec) => choose({ tradeoffCodec: codec === NO_CODEC ? null : codec })}
        />
      </div>
      {plot.points.length > 0 ? (
        <div class="tradeoff-chart tradeoff-place">
          <WhenLoaded loaded={chunk} what="the chart">
            {({ Scatter }) => <Scatter plot={plot} />}
          </WhenLoaded>
        </div>
      ) : plot.unqualified.length > 0 ? (
        <FilterToDrop rows={plot.unqualified} />
      ) : (
        <p class="empty">No crate here has both a size and a time with these settings.</p>
      )}
      <ChartNotes plot={plot} />
    </section>
  );
}

function TableCard({ plot, children }: { plot: Plot; children: ComponentChildren }): JSX.Element {
  const { search } = useStore().settings.value;
  const { points, singular } = plot;
  const found = points.filter(({ isFound }) => isFound);
  return (
    <section class="card" aria-labelledby="tradeoff-figures-title">
      <div class="card-head">
        <div class="card-title">
          <h2 id="tradeoff-figures-title">Figures per {singular}</h2>
          <span class="hint">{entryCount(found.length, points.length)}</span>
        </div>
        {children}
      </div>
      {found.length > 0 ? <PointTable plot={plot} /> : search && <NoMatch />}
      {found.some(({ place }) => place === 'near') && (
        <p class="hint footnote">
          Within noise: only crates whose times are within noise of its own beat it, so another run
          could put it on the frontier.
        </p>
      )}
      <NotShown plot={plot} />
    </section>
  );
}

export function TradeOffs({ run, dataset }: { run: RunHeader; dataset: Slice }): JSX.Element {
  const settings = useStore().settings.value;
  const plot = useMemo(() => plotOf(run, dataset, settings), [run, dataset, settings]);
  const lacksBaseline = settings.baseline !== null && !plot.points.some((p) => p.isBaseline);
  const baselineNotice = `The baseline, ${settings.baseline}, has no point with these settings.`;
  return (
    <div class="stack tradeoffs">
      <Notices texts={[plot.notice, lacksBaseline ? baselineNotice : undefined]} />
      <ChartCard plot={plot} />
      <TableCard plot={plot}>
        <PointExports plot={plot} run={run} dataset={dataset} />
      </TableCard>
    </div>
  );
}

export function TradeOffsTab({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources } = useStore();
  const listing = selectDataset(settings.value.dataset, run);
  const batch = askedOrMeasured(settings.value.batch, listing.value.batches);
  return (
    <>
      <Notices texts={[listing.notice]} />
      <OtherBatchShown shown={batch} />
      <Toolbar run={run}>
        <DatasetPicker legend="Data set" hideLegend run={run} current={listing.value} />
        <BatchPicker isInline />
      </Toolbar>
      <DatasetIntro run={run} dataset={listing.value} />
      <WhenLoaded loaded={loadSlice(listing.value, batch, 'ranking', resources)} what="the figures">
        {(dataset) => <TradeOffs run={run} dataset={dataset} />}
      </WhenLoaded>
    </>
  );
}
