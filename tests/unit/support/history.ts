import { splitSeries, type Series, type Timeline } from '../../../src/compare/series.ts';
import type { Run } from '../../../src/run/schema.ts';
import { distinctRuns, historyLines } from '../../../src/views/history/lines.ts';

/** The lines that History draws of these runs, by way of the files that the build writes. */
export function historyOf(
  runs: Record<string, Run>,
  measurement = 'serialize',
  dataset = 'demo',
  isSameMachine = false,
) {
  const files: unknown[] = [];
  const index = splitSeries(
    Object.entries(runs).map(([id, run]) => ({ id, run })),
    (content) => String(files.push(JSON.parse(JSON.stringify(content))) - 1),
  );
  const timeline = files[
    Number(index.timelines.find((it) => it.dataset === dataset)?.file)
  ] as Timeline;
  const placed = timeline.lineages.map(({ name, file }) => ({
    lineage: name,
    runs: timeline.runs,
    series: files[Number(file)] as Series,
  }));
  const distinct = distinctRuns(timeline.runs);
  return {
    index,
    ...distinct,
    lines: historyLines(placed, measurement, distinct.runs, isSameMachine),
  };
}
