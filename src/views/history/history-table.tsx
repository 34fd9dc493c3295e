import type { JSX } from 'preact';
import { driftRatio } from '../../compare/drift.ts';
import { harnessOf, type TimelineRun } from '../../compare/series.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import type { Resources } from '../../state/resources.ts';
import { formatChange } from '../../compare/changes.ts';
import { formatDate } from '../../text/format.ts';
import type { Sort } from '../../text/sorting.ts';
import { selectSort, sortRows, type Column } from '../../ui/table/columns.ts';
import { SortableTable } from '../../ui/table/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import {
  labelOf,
  revisionOf,
  stepOf,
  timeOf,
  type ChangeKind,
  type HistoryLine,
  type RunStep,
} from './lines.ts';
import type { Plot, Subject } from './subject.ts';
import {
  CHANGE_TITLES,
  changeText,
  figureText,
  shortName,
  unitText,
  versionText,
} from './wording.ts';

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
            perMessage: true,
            measurement: null,
          }}
        >
          {formatDate(date)}
        </ViewLink>
        <div class="hint">
          {[
            date.length > 10 && `${new Date(date).toISOString().slice(11, 16)} UTC`,
            findLocalRun(id, resources)?.label,
            coverage !== 'full' && coverage,
          ]
            .filter(Boolean)
            .join(', ')}
        </div>
      </>
    ),
  };
}

function figureColumn(line: HistoryLine, { scale }: Plot): Column<RunStep> {
  const points = new Map(line.points.map((point) => [point.run.id, point]));
  function text({ run }: RunStep): string {
    const point = points.get(run.id);
    return point ? figureText(point, line.unit, scale) : 'no figure';
  }
  return {
    id: line.key,
    header: labelOf(line),
    numeric: true,
    sortValue: ({ run }) => points.get(run.id)?.perMessage,
    text,
    cell(step) {
      const point = points.get(step.run.id);
      const moved = point && stepOf(point, line);
      return (
        <>
          {text(step)}
          {moved && moved.verdict !== 'within noise' && (
            <div class={`step ${moved.verdict}`}>
              {formatChange(moved.ratio)}, {moved.verdict}
            </div>
          )}
          {point?.version && (
            <div class="hint">
              {point.formerVersion ? <b>◇ {versionText(point)}</b> : versionText(point)}
            </div>
          )}
        </>
      );
    },
  };
}

/** Each step leads to its comparison: with the last comparable run, or else the one before. */
function stepColumn({ dataset, batch, measure }: Subject, { steps }: Plot): Column<RunStep> {
  function text({ run: { since } }: RunStep): string {
    if (!since || measure.unit !== 'ns') return '';
    if (since.drift.kind === 'estimated') return `drift ${formatChange(since.drift.ratio)}`;
    return since.drift.kind === 'too-few'
      ? 'too few crates to estimate drift'
      : 'other build flags';
  }
  return {
    id: 'step',
    header: 'Step',
    sortValue: ({ run }) => run.since && driftRatio(run.since.drift),
    text,
    cell(step) {
      const baseRun = step.run.since?.id ?? steps[steps.indexOf(step) - 1]?.run.id;
      return (
        baseRun && (
          <>
            <ViewLink
              to={{
                view: 'compare',
                run: step.run.id,
                baseRun,
                dataset: dataset.id,
                batch,
                measurement: measure.measurement,
              }}
            >
              Compare
            </ViewLink>
            <div class="hint">{text(step)}</div>
          </>
        )
      );
    },
  };
}

function conditionColumn(
  kind: ChangeKind,
  nameOf: (run: TimelineRun) => string | undefined,
): Column<RunStep> {
  const text = ({ run }: RunStep): string => shortName(kind, nameOf(run));
  return {
    id: kind,
    header: CHANGE_TITLES[kind],
    class: 'hint',
    sortValue: ({ run }) => nameOf(run),
    text,
    cell(step) {
      const change = step.changes.find((each) => each.kind === kind);
      if (!change) return text(step);
      return (
        <b title={changeText(change)}>
          {kind === 'compiler' ? '▴' : '┆'} {text(step)}
          <span class="unseen"> (changed)</span>
        </b>
      );
    },
  };
}

export function HistoryTable({ subject, plot }: { subject: Subject; plot: Plot }): JSX.Element {
  const { settings, choose, resources } = useStore();
  const columns = [
    runColumn(subject, resources),
    stepColumn(subject, plot),
    ...plot.lines.map((line) => figureColumn(line, plot)),
    ...[
      conditionColumn('cpu', ({ cpu }) => cpu),
      conditionColumn('compiler', ({ compiler }) => compiler),
      conditionColumn('harness', harnessOf),
      conditionColumn('data', revisionOf),
    ].filter(({ sortValue }) => plot.steps.some(sortValue)),
  ];
  // The columns change with other settings, so a sort that no longer applies needs no notice.
  const { value: sort, changeTo } = selectSort(
    settings.value,
    'historySort',
    columns,
    NEWEST_FIRST,
  );
  return (
    <section class="card history-table">
      <div class="card-title">
        <h2>Run by run</h2>
        <span class="hint">
          {subject.measure.label}, {unitText(subject, plot)}, with each crate’s version. Changes are
          in bold; one in time is given less the machine’s drift, and only beyond noise
        </span>
      </div>
      <SortableTable
        label="Figures by run"
        columns={columns}
        rows={sortRows(plot.steps, columns, sort)}
        keyOf={({ run }) => run.id}
        sort={sort}
        onSort={(next) => choose(changeTo(next))}
      />
    </section>
  );
}
