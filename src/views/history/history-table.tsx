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
import { formatDate } from '../../text/format.ts';
import type { Sort } from '../../text/sorting.ts';
import { sortRows } from '../../text/text-columns.ts';
import { FlagTags } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/columns.ts';
import { SortableTable } from '../../ui/table/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import {
  cpuOf,
  labelOf,
  revisionOf,
  timeOf,
  type ChangeKind,
  type HistoryLine,
  type RunStep,
} from './lines.ts';
import { movesOf, type Move } from './moves.ts';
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

/** With less drift than this, the change as measured would only repeat the other. */
const LEAST_DRIFT_TOLD = 0.01;

function MoveNote({ ratio, verdict, drift }: Move & { drift: number }): JSX.Element | null {
  if (verdict === 'within noise') return null;
  return (
    <>
      <div class={verdict === 'scatter' ? 'hint' : `step ${verdict}`}>
        {formatChange(ratio)}, {verdict}
      </div>
      {Math.abs(drift - 1) >= LEAST_DRIFT_TOLD && (
        <div class="hint">{formatChange(ratio * drift)} as measured</div>
      )}
    </>
  );
}

function figureColumn(line: HistoryLine, { scale }: Plot): Column<RunStep> {
  const points = new Map(line.points.map((point) => [point.run.id, point]));
  const moves = movesOf(line);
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
      const moved = moves.get(step.run.id);
      return (
        <>
          {text(step)}
          {moved && <MoveNote {...moved} drift={driftRatio(step.run.since?.drift)} />}
          {point?.version && (
            <div class="hint">
              {point.formerVersion ? <b>◇ {versionText(point)}</b> : versionText(point)}
            </div>
          )}
          {point === line.points.at(-1) && <Flags line={line} runId={step.run.id} />}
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
    const since = sinceOf(step);
    if (!since || measure.unit !== 'ns') return '';
    if (since.drift.kind === 'estimated') return `drift ${formatChange(since.drift.ratio)}`;
    return since.drift.kind === 'too-few' ? 'drift unknown' : 'other build flags';
  }
  return {
    id: 'step',
    header: 'Step',
    sortValue: (step) => sinceOf(step) && driftRatio(step.run.since?.drift),
    text,
    cell(step) {
      const previous = steps[steps.indexOf(step) - 1];
      const baseRun = sinceOf(step)?.id ?? previous?.run.id;
      const base = steps.find(({ run }) => run.id === baseRun);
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
            {base && base !== previous && <div class="hint">with {formatDate(base.run.date)}</div>}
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
      conditionColumn('cpu', cpuOf),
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
          in bold; one in time is given less the machine’s drift, and is faster or slower only
          beyond noise and the crate’s own scatter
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
