import type { JSX } from 'preact';
import type { DatasetListing, RunHeader } from '../../results/catalogue.ts';
import { datasetFacts } from '../../results/datasets.ts';
import type { Dataset } from '../../results/run.ts';
import { valueOf } from '../../state/resources.ts';
import { selectDataset } from '../../state/selection.ts';
import { Segmented } from '../../ui/choices.tsx';
import { CrateFilter } from '../../ui/crate-filter.tsx';
import { DatasetPicker } from '../../ui/dataset-picker.tsx';
import { ExportButtons } from '../../ui/export-buttons.tsx';
import { FramingPicker, NO_SINGLES, RunWithSingles } from '../../ui/framing.tsx';
import { Notices } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { useStore } from '../../ui/use-store.ts';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { ChartCard } from './chart-card.tsx';
import { resultsCsv, resultsMarkdown } from './results-export.ts';
import { sheetOf, type Sheet } from './sheet.ts';
import { TableCard } from './table-card.tsx';
import { batchSentence } from './wording.ts';

interface ToolbarProps {
  run: RunHeader;
  dataset: DatasetListing;
  sheet: Sheet | undefined;
}

function Toolbar({ run, dataset, sheet }: ToolbarProps): JSX.Element {
  const { settings, choose } = useStore();
  return (
    <section class="results-toolbar" aria-label="Settings">
      <DatasetPicker legend="Data set" hideLegend run={run} current={dataset} />
      <FramingPicker legend="Sent" hideLegend />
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
      <Segmented
        legend="Count figures"
        hideLegend
        options={[
          { value: false, label: sheet?.framing === 'single' ? 'Total' : 'Per batch' },
          { value: true, label: 'Per message' },
        ]}
        value={settings.value.perMessage}
        onChoose={(perMessage) => choose({ perMessage })}
      />
      <div class="results-tools">
        <CrateFilter />
        {sheet && (
          <ExportButtons
            fileStem={`wirerate-results-${run.id}-${dataset.id}`}
            csv={() => resultsCsv(sheet)}
            markdown={() => resultsMarkdown(sheet)}
          />
        )}
      </div>
    </section>
  );
}

export function Results({ run }: { run: RunHeader }): JSX.Element {
  const { settings, resources } = useStore();
  const listing = selectDataset(settings.value.dataset, run);
  const facts = datasetFacts(listing.value.id);
  const loaded = resources.file<Dataset>(listing.value.file);
  const dataset = valueOf(loaded);
  const sheet = dataset && sheetOf(run, dataset, settings.value);

  return (
    <>
      <Notices texts={[listing.notice]} />
      {settings.value.single && sheet?.framing === 'batch' && (
        <p class="notice" role="status">
          <span>
            {NO_SINGLES}, so these are for batches. <RunWithSingles />
          </span>
        </p>
      )}
      <Toolbar run={run} dataset={listing.value} sheet={sheet} />
      <div class="results-row results-intro">
        <div>
          <h1>{facts.label}</h1>
          <p>
            {facts.description} {batchSentence(listing.value.messages, facts)}
          </p>
        </div>
        <RunDetails run={run} />
      </div>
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
