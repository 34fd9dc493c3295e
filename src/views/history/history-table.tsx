import type { JSX } from 'preact';
import { formatChange } from '../../compare/changes.ts';
import { driftRatio } from '../../compare/drift.ts';
import { harnessOf, type TimelineRun } from '../../compare/series.ts';
import { identifier } from '../../run/rows.ts';
import { lineageOf } from '../../run/versions.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import { valueOf, type Resources } from '../../state/resources.ts';
import { selectRun } from '../../state/selection.ts';
import { selectSort } from '../../state/table-sort.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import type { Sort } from '../../text/sorting.ts';
import { toCsv } from '../../text/table-text.ts';
import { sortRows } from '../../text/text-columns.ts';
import { FlagTags } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/columns.ts';
import { TableCard, tableMarkdown } from '../../ui/table/table-card.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { changeText, perText, sourceOf, subjectText, versionText } from './history-text.ts';
import { cpuOf, labelOf, revisionOf, timeOf, type HistoryLine, type RunStep } from './lines.ts';
import { movesOf } from './moves.ts';
import type { Plot, Subject } from './subject.ts';

const NEWEST_FIRST: Sort = { column: 'run', descending: true };

function runColumn({ dataset, batch }: Subject, resources: Resources): Column<RunStep> {
  return {
    id: 'run',
    header: 'Run',
    namesRow: true,
    descendingFirst: true,
    sortValue: ({ run }) => timeOf(run),
    text: ({ run }) => formatDate(run.date),
    cell: ({ run: { id, date, coverage } }) => (
      <>
        <ViewLink
          to={{
            view: 'results',
            resultsTab: 'figures',
            run: id,
            dataset: dataset.id,
            batch,
            measurement: null,
          }}
        >
          {formatDate(date)}
        </ViewLink>
        <small>
          {' '}
          {[findLocalRun(id, resources)?.label, coverage !== 'full' && coverage]
            .filter(Boolean)
            .join(', ')}
        </small>
      </>
    ),
  };
}

/** Flags belong to a version, so they come from the run that measured it. */
function Flags({ line, runId }: { line: HistoryLine; runId: string }): JSX.Element | null {
  const { index, resources } = useStore();
  const run = valueOf(selectRun(runId, index, resources))?.value;
  const listed = run?.entries.find((entry) => lineageOf(entry, run) === line.lineage);
  if (!listed) return null;
  const { entry } = identifier([listed])({ entry: listed.name, wire: line.wire });
  return (
    <span class="flags">
      <FlagTags entry={entry} />
    </span>
  );
}

function figureColumn(line: HistoryLine, { scale }: Plot): Column<RunStep> {
  const points = new Map(line.points.map((point) => [point.run.id, point]));
  const moves = movesOf(line);
  function partsOf({ run }: RunStep): Record<'figure' | 'move' | 'version', string> {
    const point = points.get(run.id);
    const { ratio = 1, verdict = 'within noise' } = moves.get(run.id) ?? {};
    return {
      // Sizes and counts are exact, and move by little.
      figure: point
        ? formatNumber(point.perMessage / scale.factor, line.unit === 'ns' ? 3 : 4)
        : '–',
      move: verdict === 'within noise' ? '' : `${formatChange(ratio)}, ${verdict}`,
      version: point && (point.formerVersion || point === line.points[0]) ? versionText(point) : '',
    };
  }
  return {
    id: line.key,
    header: labelOf(line),
    numeric: true,
    sortValue: ({ run }) => points.get(run.id)?.perMessage,
    text: (step) => Object.values(partsOf(step)).filter(Boolean).join('; '),
    cell(step) {
      const { figure, move, version } = partsOf(step);
      const { id } = step.run;
      return (
        <>
          {figure}
          {move && <small class={`under ${moves.get(id)?.verdict}`}> {move}</small>}
          {version && <small class="under"> {version}</small>}
          {id === line.points.at(-1)?.run.id && <Flags line={line} runId={id} />}
        </>
      );
    },
  };
}

/** Each step leads to its comparison: with the last comparable run, or else the one before. */
function stepColumn(
  { dataset, batch, measure, isSameMachine }: Subject,
  { steps }: Plot,
): Column<RunStep> {
  const sinceOf = ({ run }: RunStep): TimelineRun['since'] =>
    run.isOwnLog && !isSameMachine ? undefined : run.since;
  function text(step: RunStep): string {
    const drift = measure.unit === 'ns' ? sinceOf(step)?.drift : undefined;
    const ofDrift = drift?.kind === 'estimated' ? [`Drift: ${formatChange(drift.ratio)}`] : [];
    return [...ofDrift, ...step.changes.map(changeText)].join(' · ');
  }
  return {
    id: 'step',
    header: 'What changed',
    class: 'wordy',
    sortValue: (step) => sinceOf(step) && driftRatio(step.run.since?.drift),
    text,
    cell(step) {
      const baseRun = sinceOf(step)?.id ?? steps[steps.indexOf(step) - 1]?.run.id;
      const figures = { dataset: dataset.id, batch, measurement: measure.measurement };
      return (
        baseRun && (
          <>
            <ViewLink to={{ view: 'compare', run: step.run.id, baseRun, ...figures }}>
              Compare
            </ViewLink>{' '}
            <small>{text(step)}</small>
          </>
        )
      );
    },
  };
}

/** A link may sort by these, which the last column sums up. */
const CONDITIONS = Object.entries({
  cpu: cpuOf,
  compiler: ({ compiler }: TimelineRun) => compiler,
  harness: harnessOf,
  data: revisionOf,
}).map(([id, of]) => ({
  id,
  header: id,
  text: () => '',
  sortValue: ({ run }: RunStep) => of(run),
}));

function historyCsv(steps: readonly RunStep[], subject: Subject, { lines }: Plot): string {
  const points = steps.flatMap(({ run }) =>
    lines.flatMap((line) =>
      line.points.filter((it) => it.run.id === run.id).map((it) => ({ ...it, line })),
    ),
  );
  return toCsv(points, {
    run: ({ run }) => run.id,
    date: ({ run }) => run.date,
    dataset: () => subject.dataset.id,
    batch: () => subject.batch,
    crate: ({ line }) => line.name,
    version: ({ version }) => version,
    measurement: () => subject.measure.measurement,
    variant: ({ line }) => line.variant,
    unit: ({ line }) => line.unit,
    value_per_message: ({ perMessage }) => perMessage,
  });
}

export function HistoryTable({ subject, plot }: { subject: Subject; plot: Plot }): JSX.Element {
  const store = useStore();
  const { settings, resources } = store;
  const columns = [
    runColumn(subject, resources),
    ...plot.lines.map((line) => figureColumn(line, plot)),
    stepColumn(subject, plot),
  ];
  const sortable = [...columns, ...CONDITIONS];
  // The columns change with other settings, so a sort that no longer applies needs no notice.
  const { value, changeTo } = selectSort(settings.value, 'historySort', sortable, NEWEST_FIRST);
  const source = sourceOf(plot, store);
  const table = {
    title: 'Run by run',
    hint: `${subject.measure.label}, ${`${plot.scale.label} ${perText(subject, plot)}`.trim()}. ${subjectText(subject)}`,
    columns,
    rows: sortRows(plot.steps, sortable, value),
    sort: { value, changeTo },
    notes: [
      subject.measure.unit === 'ns' &&
        'A change in time is given less the machine’s drift, where that is known. It is faster or slower only beyond noise and the crate’s own scatter.',
    ],
  };
  return (
    <TableCard
      label="Figures by run"
      class="history-table"
      table={table}
      keyOf={({ run }) => run.id}
      exports={{
        fileStem: `wirerate-history-${subject.dataset.id}-${subject.measure.measurement}`,
        csv: () => historyCsv(table.rows, subject, plot),
        markdown: () => tableMarkdown({ ...table, notes: [...table.notes, source] }),
      }}
    />
  );
}
