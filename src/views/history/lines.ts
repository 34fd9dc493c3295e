// A line for each crate across the runs, and what changed from one run to the next.
import { withAssumedNoise, type Interval } from '../../ranking/noise.ts';
import { recordedLabel, variantLabel } from '../../ranking/variants.ts';
import { groupBy } from '../../run/group-by.ts';
import { divisorOf, measureOf } from '../../run/measurements.ts';
import { rowName, spokenName } from '../../run/rows.ts';
import type { Unit } from '../../run/schema.ts';
import {
  conditionsAmong,
  harnessOf,
  type Series,
  type TimelineRun,
  type Track,
} from '../../compare/series.ts';
import { recordedObstacle } from '../../compare/machines.ts';
import { formatQuantity } from '../../text/format.ts';
import { shortCpuName } from '../../text/run-names.ts';
import { sortBy } from '../../text/sorting.ts';

/** A series, with the runs to which its positions refer. */
export interface PlacedSeries {
  lineage: string;
  runs: readonly TimelineRun[];
  series: Series;
}

export interface HistoryPoint {
  run: TimelineRun;
  perMessage: number;
  /** Only a time has one. */
  interval?: Interval;
  version?: string;
  /** The version last recorded on this line, where it differs. */
  formerVersion?: string;
}

/** One variant of one wire form of a lineage. */
export interface HistoryLine {
  key: string;
  lineage: string;
  wire?: string;
  /** "capnp packed". */
  name: string;
  /** Empty for the only or ordinary way. */
  variant: string;
  unit: Unit;
  /** Oldest first. */
  points: HistoryPoint[];
  /** The same points, in the groups that may be joined. */
  stretches: HistoryPoint[][];
}

export const timeOf = ({ date }: TimelineRun): number => Date.parse(date);

export const labelOf = ({ name, variant }: HistoryLine): string =>
  spokenName({ name }) + (variant && ` (${variant})`);

export interface DistinctRuns {
  /** Oldest first. */
  runs: TimelineRun[];
  repeats: { id: string; sameAs: string }[];
}

/** Of a run under several ids, keeps the first that names its CPU, else the first. */
export function distinctRuns(all: readonly TimelineRun[]): DistinctRuns {
  const result: DistinctRuns = { runs: [], repeats: [] };
  for (const copies of groupBy(all, ({ fingerprint }) => fingerprint).values()) {
    const [kept, ...others] = sortBy(copies, ({ cpu }) => (cpu ? 0 : 1));
    if (!kept) continue;
    result.runs.push(kept);
    result.repeats.push(...others.map(({ id }) => ({ id, sameAs: kept.id })));
  }
  return { ...result, runs: sortBy(result.runs, timeOf) };
}

function variantOf(track: Track, wordsOf = variantLabel): string {
  const label = wordsOf({ ...track, value: 0 });
  return [label, track.differentWork && 'different work'].filter(Boolean).join(', ');
}

function withFormerVersions(points: readonly HistoryPoint[]): HistoryPoint[] {
  let last: string | undefined;
  return points.map((point) => {
    const formerVersion = point.version && point.version !== last ? last : undefined;
    last = point.version ?? last;
    return { ...point, formerVersion };
  });
}

/** `drawnRuns` is oldest first. Points of other runs are left out. */
export function historyLines(
  placed: readonly PlacedSeries[],
  measurement: string,
  drawnRuns: readonly TimelineRun[],
  isSameMachine = false,
): HistoryLine[] {
  const order = new Map(drawnRuns.map(({ id }, position) => [id, position]));
  const lines = new Map<string, Omit<HistoryLine, 'stretches'>>();
  for (const { lineage, runs, series } of placed) {
    const versions = new Map(series.versions);
    for (const track of series.tracks.filter((each) => each.measurement === measurement)) {
      const { wire, unit } = track;
      const [name, variant] = [rowName({ entry: lineage, wire }), variantOf(track)];
      const key = JSON.stringify([lineage, wire, variantOf(track, recordedLabel), unit]);
      const line = lines.get(key) ?? { key, lineage, wire, name, variant, unit, points: [] };
      for (const [position, total, low, high] of track.points) {
        const run = runs[position];
        if (!run || !order.has(run.id)) continue;
        const divisor = divisorOf(measureOf(measurement), run.messages);
        const perMessage = total / divisor;
        const interval =
          low && high
            ? { value: perMessage, low: low / divisor, high: high / divisor }
            : withAssumedNoise(perMessage);
        line.points.push({
          run,
          perMessage,
          interval: unit === 'ns' ? interval : undefined,
          version: versions.get(position),
        });
      }
      if (line.points.length > 0) lines.set(key, line);
    }
  }
  const conditionsOf = conditionsAmong(drawnRuns, isSameMachine);
  const finished = [...lines.values()].map((line): HistoryLine => {
    const points = withFormerVersions(sortBy(line.points, ({ run }) => order.get(run.id)));
    const stretches = [...groupBy(points, ({ run }) => conditionsOf(run)).values()];
    return { ...line, points, stretches };
  });
  return sortBy(finished, labelOf);
}

export type ChangeKind = 'harness' | 'cpu' | 'data' | 'compiler';

export interface RunChange {
  kind: ChangeKind;
  /** Undefined where it was not recorded. */
  from?: string;
  to?: string;
}

export interface RunStep {
  run: TimelineRun;
  changes: RunChange[];
}

export function revisionOf({ generator, harness, revision }: TimelineRun): string | undefined {
  if (revision === null) return undefined;
  return generator === harness ? `revision ${revision}` : `${generator} revision ${revision}`;
}

/** With what tells it from others of its name, where the run records that. */
export function cpuOf({ cpu, cpuFamily, cpuModel, referenceNs }: TimelineRun): string | undefined {
  const marks = [
    cpuFamily && `family ${cpuFamily}`,
    cpuModel && `model ${cpuModel}`,
    referenceNs && `reference ${formatQuantity(referenceNs, 'ns')}`,
  ];
  return cpu && [shortCpuName(cpu), ...marks].filter(Boolean).join(', ');
}

function changesBetween(before: TimelineRun, run: TimelineRun): RunChange[] {
  const isOneMachine = before.cpu === run.cpu && !recordedObstacle(before, run);
  const changes: RunChange[] = [
    { kind: 'harness', from: harnessOf(before), to: harnessOf(run) },
    { kind: 'cpu', from: cpuOf(isOneMachine ? run : before), to: cpuOf(run) },
    { kind: 'data', from: revisionOf(before), to: revisionOf(run) },
  ];
  // Another harness has data of its own, which goes without saying.
  const isImplied = (kind: ChangeKind): boolean =>
    kind === 'data' && before.harness !== run.harness;
  return changes.filter(({ kind, from, to }) => from !== to && !isImplied(kind));
}

/** `runs` is oldest first. */
export function runSteps(runs: readonly TimelineRun[]): RunStep[] {
  let compiler: string | undefined;
  return runs.map((run, position) => {
    const changes = changesBetween(runs[position - 1] ?? run, run);
    // A compiler never breaks a line, so only a change between recorded ones needs a mark.
    if (compiler && run.compiler && compiler !== run.compiler) {
      changes.push({ kind: 'compiler', from: compiler, to: run.compiler });
    }
    compiler = run.compiler ?? compiler;
    return { run, changes };
  });
}
