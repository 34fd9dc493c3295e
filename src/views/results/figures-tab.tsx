import type { JSX } from 'preact';
import type { RunHeader } from '../../results/catalogue.ts';
import type { Dataset } from '../../results/run.ts';
import { valueOf } from '../../state/resources.ts';
import { selectDataset } from '../../state/selection.ts';
import { Segmented } from '../../ui/choices.tsx';
import { DatasetPicker } from '../../ui/dataset-picker.tsx';
import { ExportButtons } from '../../ui/export-buttons.tsx';
import { FramingPicker } from '../../ui/framing.tsx';
import { Notices } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { framingLabel } from '../../ui/workload/labels.ts';
import { ChartCard } from './chart-card.tsx';
import { BatchesInstead, DatasetIntro } from './intro.tsx';
import { resultsCsv, resultsMarkdown } from './results-export.ts';
import { sheetOf, type Sheet } from './sheet.ts';
import { TableCard } from './table-card.tsx';
import { Toolbar } from './toolbar.tsx';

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
          { value: false, label: sheet?.framing === 'single' ? 'Total' : 'Per batch' },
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
  const { baseline, single } = settings.value;
  const listing = selectDataset(settings.value.dataset, run);
  const loaded = resources.file<Dataset>(listing.value.file);
  const dataset = valueOf(loaded);
  const sheet = dataset && sheetOf(run, dataset, settings.value);
  const baselineNotice =
    baseline !== null && sheet && !sheet.baseline
      ? `The baseline “${baseline}” is not in these figures, so nothing is compared with it.`
      : undefined;
  const summary = [
    framingLabel(sheet ? sheet.framing === 'single' : single),
    ...(sheet?.baseline ? [`against ${sheet.baseline.name}`] : []),
  ];
  const exports = sheet && (
    <ExportButtons
      fileStem={`wirerate-results-${run.id}-${listing.value.id}`}
      csv={() => resultsCsv(sheet)}
      markdown={() => resultsMarkdown(sheet)}
    />
  );

  return (
    <>
      <Notices texts={[listing.notice, baselineNotice]} />
      {single && sheet?.framing === 'batch' && <BatchesInstead />}
      <Toolbar run={run} exports={exports} summary={summary}>
        <DatasetPicker legend="Data set" hideLegend run={run} current={listing.value} />
        <FramingPicker legend="Sent" hideLegend />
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
