// What the chart and the table both show.
import { scaleFor, type Scale } from '../../model/format.ts';
import { runSteps, type RunStep } from '../../model/history-changes.ts';
import { distinctRuns, historyLines } from '../../model/history.ts';
import type { DistinctRuns, HistoryLine, PlacedSeries } from '../../model/history.ts';
import type { Subject } from './subject.ts';

export interface Plot {
  lines: HistoryLine[];
  /** Lines of a measurement that Wirerate does not know, in a unit other than the axis's. */
  otherUnitLines: HistoryLine[];
  /** The runs with a point, oldest first. */
  steps: RunStep[];
  repeats: DistinctRuns['repeats'];
  scale: Scale;
}

export function plotOf({ timelines, measure }: Subject, placed: readonly PlacedSeries[]): Plot {
  const { runs, repeats } = distinctRuns(timelines.flatMap((timeline) => timeline.runs));
  const all = historyLines(placed, measure.measurement, runs);
  const unit = all[0]?.unit ?? 'count';
  const lines = all.filter((line) => line.unit === unit);
  const points = lines.flatMap((line) => line.points);
  const drawnIds = new Set(points.map(({ run }) => run.id));
  return {
    lines,
    otherUnitLines: all.filter((line) => line.unit !== unit),
    steps: runSteps(runs.filter(({ id }) => drawnIds.has(id))),
    repeats: repeats.filter(({ sameAs }) => drawnIds.has(sameAs)),
    scale: scaleFor(
      unit,
      points.map(({ perMessage }) => perMessage),
    ),
  };
}
