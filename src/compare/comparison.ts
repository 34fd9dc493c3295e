// The change of each figure from one run to another, like with like and per message.
import { intervalOf } from '../ranking/noise.ts';
import { recordedLabel, variantLabel } from '../ranking/variants.ts';
import { driftBetween, driftRatio, verdictOnTime, type Drift } from './drift.ts';
import { groupBy } from '../run/group-by.ts';
import { divisorOf, measureOf, measuresOf, type Measure } from '../run/measurements.ts';
import { HOST_SPREAD } from './machines.ts';
import { entryChanges, likePairs, obstaclesBetween, type Obstacles, type Side } from './pairing.ts';
import { identifier, rowKey, rowName, type RowIdentity } from '../run/rows.ts';
import type { Entry, Figure, Unit } from '../run/schema.ts';
import { geometricMean } from '../text/units.ts';

export type Verdict = 'faster' | 'slower' | 'within noise' | 'smaller' | 'larger' | 'same';

export interface FigureChange {
  measurement: string;
  unit: Unit;
  variant: string;
  /** The same in the runs' own words, which CSV keeps. */
  recordedVariant: string;
  /** Per message; or, when `isRelative`, a multiple of the run's own geometric mean. */
  before: number;
  after: number;
  isRelative: boolean;
  /** After over before. A count that rose from zero has Infinity. */
  rawRatio: number;
  /** What is taken out of `ratio`; 1 for all but times. */
  drift: number;
  /** `rawRatio` less the drift: what the verdict is about. */
  ratio: number;
  /** Null where the runs allow none. */
  verdict: Verdict | null;
}

export interface ComparedRow extends RowIdentity {
  baseEntry: Entry;
  changes: FigureChange[];
  /** Figures that have no like in the other run. */
  onlyBefore: Figure[];
  onlyAfter: Figure[];
}

export interface ComparedMeasure extends Measure {
  unit: Unit;
}

export interface Comparison {
  obstacles: Obstacles;
  /** Absent where times are not comparable. */
  drift?: Drift;
  /** Only one run records its machine, so times are judged by the controls, with more allowance. */
  mayBeOtherHost: boolean;
  /** Those with at least one change. */
  measures: ComparedMeasure[];
  rows: ComparedRow[];
  /** Names of rows whose entry is in both runs, but which only one measured on this data set. */
  rowsOnlyBefore: string[];
  rowsOnlyAfter: string[];
}

type Basis = Pick<Comparison, 'obstacles' | 'drift' | 'mayBeOtherHost'>;

function perMessage(figure: Figure, { dataset: { messages } }: Side): Figure {
  const { value, low, high } = figure;
  const divisor = divisorOf(measureOf(figure.measurement), messages);
  return {
    ...figure,
    value: value / divisor,
    low: low && low / divisor,
    high: high && high / divisor,
  };
}

function verdictOn(
  before: Figure,
  after: Figure,
  base: Side,
  next: Side,
  drift: number,
  mayBeOtherHost: boolean,
): Verdict {
  if (after.unit === 'ns') {
    const { low, high } = intervalOf(before, base.run.harness);
    const spread = mayBeOtherHost ? 1 + HOST_SPREAD : 1;
    return verdictOnTime(
      { low: low / spread, high: high * spread },
      intervalOf(after, next.run.harness),
      drift,
    );
  }
  return after.value === before.value ? 'same' : after.value < before.value ? 'smaller' : 'larger';
}

function changeOf(
  pair: [Figure, Figure],
  base: Side,
  next: Side,
  { obstacles: bars, drift: ofRun, mayBeOtherHost }: Basis,
): FigureChange {
  const [before, after] = [perMessage(pair[0], base), perMessage(pair[1], next)];
  const labelBy = (labelOf: typeof variantLabel): string =>
    [...new Set(pair.map((figure) => labelOf(figure) || 'plain'))]
      .join(' → ')
      .replace(/^plain$/, '');
  const drift = after.unit === 'ns' ? driftRatio(ofRun) : 1;
  const isBarred = after.unit === 'ns' ? bars.times : bars.sizes;
  const rawRatio = after.value === before.value ? 1 : after.value / before.value;
  return {
    measurement: after.measurement,
    unit: after.unit,
    variant: labelBy(variantLabel),
    recordedVariant: labelBy(recordedLabel),
    before: before.value,
    after: after.value,
    isRelative: false,
    drift,
    rawRatio,
    ratio: rawRatio / drift,
    verdict: isBarred ? null : verdictOn(before, after, base, next, drift, mayBeOtherHost),
  };
}

function basisOf(base: Side, next: Side, isSameMachine: boolean): Basis {
  const obstacles = obstaclesBetween(base, next, isSameMachine);
  if (!obstacles.times)
    return { obstacles, drift: driftBetween(base, next), mayBeOtherHost: false };
  const drift = obstacles.times === 'unrecorded-machine' ? driftBetween(base, next) : undefined;
  return drift?.kind === 'estimated'
    ? { obstacles: { sizes: obstacles.sizes }, drift, mayBeOtherHost: true }
    : { obstacles, mayBeOtherHost: false };
}

export function compareRuns(base: Side, next: Side, isSameMachine = false): Comparison {
  const basis = basisOf(base, next, isSameMachine);
  const { obstacles, drift, mayBeOtherHost } = basis;
  const { shared } = entryChanges(base.run, next.run);
  const baseEntries = new Map(shared.map(({ before, after }) => [after.name, before]));
  const sharedNames = new Set(shared.map(({ before }) => before.name));

  const unmatched = new Map(base.dataset.rows.map((row) => [rowKey(row), row]));
  const identify = identifier(next.run.entries);
  const rows: ComparedRow[] = [];
  const rowsOnlyAfter: string[] = [];

  for (const row of next.dataset.rows) {
    const baseEntry = baseEntries.get(row.entry);
    if (!baseEntry) continue;
    const baseKey = rowKey({ entry: baseEntry.name, wire: row.wire });
    const baseRow = unmatched.get(baseKey);
    if (!baseRow) {
      rowsOnlyAfter.push(rowName(row));
      continue;
    }
    unmatched.delete(baseKey);
    const pairs = likePairs(baseRow.figures, row.figures);
    const paired = new Set(pairs.flat());
    rows.push({
      ...identify(row),
      baseEntry,
      changes: pairs.map((pair) => changeOf(pair, base, next, basis)),
      onlyBefore: baseRow.figures.filter((figure) => !paired.has(figure)),
      onlyAfter: row.figures.filter((figure) => !paired.has(figure)),
    });
  }

  const units = new Map(rows.flatMap(({ changes }) => changes.map((c) => [c.measurement, c.unit])));
  const measures = measuresOf(units.keys(), next.run.codecs).map((measure) => ({
    ...measure,
    unit: units.get(measure.measurement) ?? 'count',
  }));
  const rowsOnlyBefore = [...unmatched.values()]
    .filter(({ entry }) => sharedNames.has(entry))
    .map(rowName);
  return { obstacles, drift, mayBeOtherHost, measures, rows, rowsOnlyBefore, rowsOnlyAfter };
}

export const changesIn = ({ changes }: ComparedRow, measurement: string): FigureChange[] =>
  changes.filter((change) => change.measurement === measurement);

/** Of a cell's variants, the one that moved most. Halving and doubling are equally far. */
export function largestChange(changes: readonly FigureChange[]): FigureChange | undefined {
  const distance = ({ ratio }: FigureChange): number => Math.max(ratio, 1 / ratio);
  return changes.toSorted((a, b) => distance(b) - distance(a))[0];
}

/** Each measurement has its own mean, in which an entry counts once however many variants it has. */
export function relativeToMeans(comparison: Comparison): Comparison {
  const times = comparison.rows.flatMap(({ entry, changes }) =>
    changes.filter(({ unit }) => unit === 'ns').map((change) => ({ ...change, entry: entry.name })),
  );
  const means = new Map(
    [...groupBy(times, ({ measurement }) => measurement)].map(([measurement, changes]) => {
      const entries = [...groupBy(changes, ({ entry }) => entry).values()];
      const meanOf = (side: 'before' | 'after'): number =>
        geometricMean(entries.map((variants) => geometricMean(variants.map((c) => c[side]))));
      return [measurement, { before: meanOf('before'), after: meanOf('after') }];
    }),
  );

  function relative(change: FigureChange): FigureChange {
    const mean = change.unit === 'ns' && means.get(change.measurement);
    if (!mean) return change;
    const [before, after] = [change.before / mean.before, change.after / mean.after];
    // Machines favour crates unevenly, so a shift within the field proves nothing about a crate.
    return {
      ...change,
      before,
      after,
      drift: 1,
      rawRatio: after / before,
      ratio: after / before,
      isRelative: true,
      verdict: null,
    };
  }
  const rows = comparison.rows.map((row) => ({ ...row, changes: row.changes.map(relative) }));
  return { ...comparison, drift: undefined, mayBeOtherHost: false, rows };
}
