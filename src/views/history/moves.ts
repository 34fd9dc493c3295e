// What a time did from run to run, and whether that is more than it does by itself.
import { driftRatio, verdictOnTime } from '../../compare/drift.ts';
import { harnessOf } from '../../compare/series.ts';
import { groupBy } from '../../run/group-by.ts';
import type { HistoryLine, HistoryPoint } from './lines.ts';

/** An odd time often comes twice running, from two runs of much the same build. */
const RUNS_EACH_SIDE = 3;
const USUAL_SHARE = 0.9;
/** A time that flips between two levels would otherwise pass its own scatter half the time. */
const SCATTER_MARGIN = 1.25;

export interface Move {
  /** Over the time in the last comparable run, less the drift. */
  ratio: number;
  verdict: 'faster' | 'slower' | 'within noise' | 'scatter';
}

interface Step extends Move {
  point: HistoryPoint;
  before?: Step;
  after?: Step;
  /** The time, less all drift since the first of the runs that lead to it. */
  level: number;
}

function stepsOf(stretch: readonly HistoryPoint[]): Step[] {
  const steps = new Map<string | undefined, Step>();
  for (const point of stretch) {
    const { run, interval, perMessage } = point;
    const step: Step = { point, ratio: 1, verdict: 'within noise', level: perMessage };
    const before = steps.get(run.since?.id);
    if (before?.point.interval && interval) {
      const drift = driftRatio(run.since?.drift);
      step.ratio = perMessage / before.point.perMessage / drift;
      step.level = before.level * step.ratio;
      step.verdict = verdictOnTime(before.point.interval, interval, drift);
      [step.before, before.after] = [before, step];
    }
    steps.set(run.id, step);
  }
  return [...steps.values()];
}

/** Without a recorded version, any run may have measured other code. */
const isSameCode = ({ point: a }: Step, { point: b }: Step): boolean =>
  a.version !== undefined && a.version === b.version;

/** The levels nearest to a step on one side. A change of code is judged by those two versions alone. */
function levelsBeside(step: Step, side: 'before' | 'after'): number[] {
  const { before = step } = step;
  const nearest = side === 'before' ? before : step;
  const counts = (other: Step): boolean => isSameCode(before, step) || isSameCode(nearest, other);
  const levels = [nearest.level];
  for (let at = nearest[side]; at && counts(at) && levels.length < RUNS_EACH_SIDE; at = at[side]) {
    levels.push(at.level);
  }
  return levels;
}

/** Halving and doubling are equally far. */
const distanceOf = ({ ratio }: Step): number => Math.abs(Math.log(ratio));

/** The distance between all runs just before a step and all just after. Negative if they mingle. */
function gapAt(step: Step): number {
  const [before, after] = [levelsBeside(step, 'before'), levelsBeside(step, 'after')];
  const [lower, upper] = step.ratio > 1 ? [before, after] : [after, before];
  return Math.log(Math.min(...upper) / Math.max(...lower));
}

const hasLasted = (step: Step): boolean => gapAt(step) > distanceOf(step) / 2;

/** How far the time usually moves while its version stays. A change that lasted is not scatter. */
function scatterOf(steps: readonly Step[]): number {
  const distances = steps
    .filter((step) => step.before && isSameCode(step, step.before))
    .filter((step) => step.verdict === 'within noise' || !hasLasted(step))
    .map(distanceOf)
    .sort((a, b) => a - b);
  return distances[Math.ceil(distances.length * USUAL_SHARE) - 1] ?? 0;
}

/** By run id, for the times that have an earlier one to compare with. */
export function movesOf({ stretches }: HistoryLine): Map<string, Move> {
  const moves = new Map<string, Move>();
  const all = stretches.flatMap(stepsOf).filter(({ before }) => before);
  // A crate that is unsteady on one CPU may be so on the next, but each harness has its own noise.
  for (const steps of groupBy(all, ({ point }) => harnessOf(point.run)).values()) {
    const leastGap = scatterOf(steps) * SCATTER_MARGIN;
    for (const step of steps) {
      const { point, ratio, verdict } = step;
      const stands = verdict === 'within noise' || (hasLasted(step) && gapAt(step) > leastGap);
      moves.set(point.run.id, { ratio, verdict: stands ? verdict : 'scatter' });
    }
  }
  return moves;
}
