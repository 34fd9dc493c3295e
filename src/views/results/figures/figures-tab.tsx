import type { JSX } from 'preact';
import { passesFilters, toggled } from '../../../ranking/filters.ts';
import type { RunHeader } from '../../../run/catalogue.ts';
import type { MeasureGroup } from '../../../run/measure-groups.ts';
import { valueOf } from '../../../state/resources.ts';
import { Checkbox, Chips, Segmented } from '../../../ui/controls/choices.tsx';
import { NoRows } from '../../../ui/controls/no-rows.tsx';
import { BaselinePicker } from '../../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../../ui/notices.tsx';
import { TableCard } from '../../../ui/table/table-card.tsx';
import { useStore } from '../../../ui/use-store.ts';
import { FoldedSettings, Frame, useShown } from '../frame.tsx';
import { detailsOf } from './figure-columns.tsx';
import { resultsCsv, resultsMarkdown } from './figure-export.ts';
import { sheetOf, type FigureTable, type Sheet } from './figure-sheet.ts';

const GROUP_LABELS: Record<MeasureGroup, string> = {
  time: 'Times',
  size: 'Sizes',
  compress: 'Compress times',
  decompress: 'Decompress times',
  memory: 'Memory',
  other: 'Other',
  'zero-copy': 'Zero-copy',
};

const MARKS_NOTE =
  'Bold marks the best of a column, and what ties with it. A crate that was timed in several ways shows its fastest, and its row opens to the others. A dash is a figure that the run lacks.';

function ReadingControls({ sheet }: { sheet: Sheet }): JSX.Element {
  const { choose } = useStore();
  const { run, dataset, settings, groups, grid } = sheet;
  function toggle(group: MeasureGroup): void {
    // A sorted column always shows, so hiding its group ends that sort.
    const sorted = grid.columns.find((it) => it.measurement === settings.resultsSort?.column);
    const resultsSort = sorted?.group === group ? null : settings.resultsSort;
    choose({ columnGroups: toggled(groups.shown, group), resultsSort });
  }
  return (
    <>
      <div class="results-toolbar">
        <Segmented
          legend="Show figures as"
          hideLegend
          options={[
            { value: false, label: 'Raw' },
            { value: true, label: 'Percent of best' },
          ]}
          value={settings.percentOfBest}
          onChoose={(percentOfBest) => choose({ percentOfBest })}
        />
        <Segmented
          legend="Count figures"
          hideLegend
          options={[
            { value: true, label: 'Per message' },
            { value: false, label: dataset.batch === '1' ? 'Total' : 'Per batch' },
          ]}
          value={settings.perMessage}
          onChoose={(perMessage) => choose({ perMessage })}
        />
        <BaselinePicker rows={grid.rows} />
        {run.harness.intervals && (
          <Checkbox
            label="Show intervals"
            checked={settings.showsIntervals}
            onToggle={(showsIntervals) => choose({ showsIntervals })}
          />
        )}
      </div>
      <Chips
        legend="Columns"
        options={groups.offered.map((value) => ({ value, label: GROUP_LABELS[value] }))}
        values={groups.shown}
        keepOne
        onToggle={toggle}
      />
    </>
  );
}

function FigureCard({ table, sheet }: { table: FigureTable; sheet: Sheet }): JSX.Element {
  const { run, dataset, settings } = sheet;
  const isFirst = table === sheet.tables[0];
  const exports = {
    fileStem: `wirerate-results-${run.id}-${dataset.id}`,
    csv: () => resultsCsv(sheet),
    markdown: () => resultsMarkdown(sheet),
  };
  const isFilteredOut = !table.rows.some((row) => passesFilters(row, settings));
  return (
    <TableCard
      table={{ ...table, notes: [isFirst && MARKS_NOTE, ...table.notes] }}
      keyOf={({ key }) => key}
      hasSearch={isFirst}
      exports={isFirst ? exports : undefined}
      emptiness={isFilteredOut && <NoRows rows={table.unfilteredRows} />}
      detailOf={(row) => {
        const lines = row.key === settings.openRow ? detailsOf(row, table.measures) : [];
        const paragraphs = lines.map((line) => <p key={line}>{line}</p>);
        return lines.length > 0 && <div class="row-detail">{paragraphs}</div>;
      }}
    />
  );
}

export function FiguresTab({ run }: { run: RunHeader }): JSX.Element {
  const settings = useStore().settings.value;
  const { loaded, ...shown } = useShown(run, 'whole');
  const dataset = valueOf(loaded);
  const sheet = dataset && sheetOf(run, dataset, settings);
  const { baseline } = settings;
  const summary = [
    sheet?.groups.shown.map((group) => GROUP_LABELS[group]).join(', ') ?? '',
    settings.percentOfBest && 'percent of best',
    baseline !== null && `against ${baseline}`,
  ];
  const controls = (
    <FoldedSettings run={run} summary={summary}>
      {sheet && <ReadingControls sheet={sheet} />}
    </FoldedSettings>
  );
  return (
    <Frame run={run} {...shown} controls={controls}>
      {baseline !== null && sheet && !sheet.baseline && (
        <Notices texts={[`The baseline “${baseline}” is not in these figures.`]} />
      )}
      <WhenLoaded loaded={loaded} what="the figures">
        {() => sheet?.tables.map((it) => <FigureCard key={it.title} table={it} sheet={sheet} />)}
      </WhenLoaded>
    </Frame>
  );
}
