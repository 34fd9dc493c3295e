import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MODE_LABELS } from '../../../ranking/wording.ts';
import { MODES } from '../../../ranking/workload.ts';
import { askedOrMeasured } from '../../../run/batches.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import { factsOfDataset } from '../../../run/datasets.ts';
import type { Slice } from '../../../run/slice.ts';
import { loadSlice, selectDataset } from '../../../state/selection.ts';
import { formatCores } from '../../../text/format.ts';
import { Segmented, Select } from '../../../ui/controls/choices.tsx';
import { BatchPicker, DatasetPicker } from '../../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../../ui/notices.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { DatasetIntro, OtherBatchShown } from '../frame.tsx';
import { Families } from './families.tsx';
import { LevelTable } from './level-table.tsx';
import { sizeTitle } from './level-text.ts';
import { chooseLevels, compressing, type ChosenLevels, type Levels } from './levels.ts';

const USUAL_CORES = [0.1, 0.5, 1, 2, 4, 8, 16];

function Choices({ offered, shown }: ChosenLevels): JSX.Element {
  const { settings, choose } = useStore();
  const { mode, cores } = settings.value;
  const coreCounts = [...new Set([...USUAL_CORES, cores])].sort((a, b) => a - b);
  return (
    <div class="level-choices">
      {shown && (
        <Select
          label="Crate"
          options={offered.map(({ key, name }) => ({ value: key, label: name }))}
          value={shown.contender.key}
          onChoose={(openRow) => choose({ openRow })}
        />
      )}
      <Select
        label="CPU"
        options={coreCounts.map((count) => ({ value: String(count), label: formatCores(count) }))}
        value={String(cores)}
        onChoose={(count) => choose({ cores: Number(count) })}
      />
      <Segmented
        legend="Direction"
        hideLegend
        options={MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
        value={mode}
        onChoose={(chosen) => choose({ mode: chosen })}
      />
    </div>
  );
}

function ChartCard({ shown, dataset }: { shown: Levels; dataset: Slice }): JSX.Element {
  const chunk = useStore().resources.chunk('level chart', () => import('./level-chart.tsx'));
  const { label, noun } = factsOfDataset(dataset);
  const isEstimate = shown.levels.some(({ charted }) => charted.estimated);
  return (
    <section class="card" aria-label="Size against time">
      <h2>{sizeTitle(shown)}</h2>
      <div class="level-chart tradeoff-place">
        <WhenLoaded loaded={chunk} what="the chart">
          {({ LevelChart }) => <LevelChart shown={shown} datasetLabel={label} noun={noun} />}
        </WhenLoaded>
      </div>
      <p class="hint footnote">
        Lower left is better, and both axes are logarithmic. A line joins one family’s levels.
        {isEstimate && ' Hollow points assume a speed that this run did not measure.'}
      </p>
    </section>
  );
}

function Compressions({ run, dataset }: { run: RunHeader; dataset: Slice }): JSX.Element {
  const settings = useStore().settings.value;
  const chosen = useMemo(() => chooseLevels(run, dataset, settings), [run, dataset, settings]);
  const { shown, missing } = chosen;
  return (
    <>
      <Notices texts={[missing && `“${missing.name}” is not shown. ${missing.reason}`]} />
      <Choices {...chosen} />
      {shown && compressing(shown).length > 0 ? (
        <div class="level-cards">
          <ChartCard shown={shown} dataset={dataset} />
          <LevelTable run={run} dataset={dataset} shown={shown} />
        </div>
      ) : (
        <p class="card empty">
          This run has no usable figures with compression
          {shown && ` for ${shown.contender.name}`}.
        </p>
      )}
    </>
  );
}

export function CompressionTab({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources } = useStore();
  const listing = selectDataset(settings.value.dataset, run);
  const batch = askedOrMeasured(settings.value.batch, listing.value.batches);
  return (
    <>
      <Notices texts={[listing.notice]} />
      <OtherBatchShown shown={batch} />
      <section class="results-toolbar" aria-label="Settings">
        <DatasetPicker legend="Data set" hideLegend run={run} current={listing.value} />
        <BatchPicker isInline />
      </section>
      <DatasetIntro run={run} dataset={listing.value} />
      <div class="stack">
        <WhenLoaded loaded={loadSlice(listing.value, batch, 'whole', resources)} what="the figures">
          {(dataset) => <Compressions run={run} dataset={dataset} />}
        </WhenLoaded>
        <Families run={run} />
      </div>
    </>
  );
}
