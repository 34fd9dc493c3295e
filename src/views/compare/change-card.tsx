// The table of changes, one kind of measurement at a time.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { remarksOn } from '../../compare/report-text.ts';
import type { Report } from '../../compare/report.ts';
import { groupBy } from '../../run/group-by.ts';
import type { MeasureGroup } from '../../run/measure-groups.ts';
import { withUsualLevels, type Measure } from '../../run/measurements.ts';
import { Checkbox, Select } from '../../ui/controls/choices.tsx';
import { NoMatch } from '../../ui/controls/no-rows.tsx';
import { Notices } from '../../ui/notices.tsx';
import { TableCard } from '../../ui/table/table-card.tsx';
import { useStore } from '../../ui/use-store.ts';
import { changeColumnId } from './change-columns.tsx';
import { comparisonCsv, comparisonMarkdown } from './change-export.ts';
import { notesOf, type ChangeSheet } from './change-sheet.ts';

/** As many as fit at 1280 px. */
const MOST_MEASURES = 7;

const KINDS: Record<MeasureGroup, string> = {
  time: 'All times and sizes',
  size: 'All times and sizes',
  'zero-copy': 'All zero-copy times',
  compress: 'All compress times',
  decompress: 'All decompress times',
  memory: 'All memory figures',
  other: 'All other figures',
};

export function ChangeCard({ sheet, report }: { sheet: ChangeSheet; report: Report }): JSX.Element {
  const { settings, choose } = useStore();
  const { base, run, comparison, sort, measures } = sheet;
  const { sameMachine, search } = settings.value;
  const usual = withUsualLevels(comparison.measures);
  const kindOf = ({ group }: Measure): string =>
    usual.length > MOST_MEASURES ? KINDS[group] : 'All measurements';
  // The kind on show is that of the sorted column, so a link keeps it. Sorting by name leaves it.
  const kind = useRef('');
  const sorted = measures.find((measure) => changeColumnId(measure) === sort.value.column);
  if (sorted) kind.current = kindOf(sorted);
  const lead = measures.find((it) => kindOf(it) === kind.current) ?? measures[0];
  const shown = measures.filter((it) => lead && kindOf(it) === kindOf(lead));
  const hiddenIds = measures.filter((it) => !shown.includes(it)).map(changeColumnId);
  const columns = sheet.columns.filter(({ id }) => !hiddenIds.includes(id));
  // Where no time at all is judged, the page's heading has said why.
  const isSaid = report.parts.every((part) => part.comparison.obstacles.times);
  const unjudged = shown.filter(({ unit }) =>
    unit === 'ns' ? comparison.obstacles.times && !isSaid : comparison.obstacles.sizes,
  );
  const warnings = remarksOn({ ...comparison, measures: unjudged });
  const notes = notesOf(
    sheet,
    shown.filter((it) => !unjudged.includes(it)),
  );

  const choices = [
    ...[...groupBy(usual, kindOf)].map(([label, [first]]) => ({
      value: `all:${label}`,
      label,
      change: {
        measurement: null,
        compareSort: first ? { column: changeColumnId(first), descending: false } : null,
      },
    })),
    ...comparison.measures.map(({ measurement, label }) => ({
      value: `one:${measurement}`,
      label,
      change: { measurement, compareSort: null },
    })),
  ];

  const whenEmpty = search ? (
    <NoMatch />
  ) : (
    <p class="empty">No crate here has these figures in both runs.</p>
  );
  return (
    <TableCard
      label="Changes"
      class="changes"
      table={{ ...sheet, columns, notes }}
      keyOf={({ key }) => key}
      hasSearch
      exports={{
        fileStem: `wirerate-${base.name ?? base.id}-to-${run.name ?? run.id}-${sheet.scope.dataset.id}`,
        csv: () => comparisonCsv(sheet),
        markdown: () => comparisonMarkdown(report, sheet),
      }}
      emptiness={sheet.rows.length === 0 && whenEmpty}
    >
      <div class="results-toolbar">
        <Select
          label="Measurement"
          options={choices}
          value={sheet.chosen ? `one:${sheet.chosen.measurement}` : `all:${lead && kindOf(lead)}`}
          onChoose={(chosen) => choose(choices.find(({ value }) => value === chosen)?.change ?? {})}
        />
        {!(base.machine.cpu && run.machine.cpu) &&
          (comparison.obstacles.times === 'unrecorded-cpu' || sameMachine) && (
            <Checkbox
              label="Both ran on the same machine"
              checked={sameMachine}
              onToggle={(isOn) => choose({ sameMachine: isOn, relative: false })}
            />
          )}
        {(comparison.obstacles.times || sheet.isRelative) && (
          <Checkbox
            label="Relative to each run’s geometric mean"
            checked={sheet.isRelative}
            onToggle={(relative) => choose({ relative })}
          />
        )}
      </div>
      <Notices texts={[sheet.notice, ...warnings]} />
    </TableCard>
  );
}
