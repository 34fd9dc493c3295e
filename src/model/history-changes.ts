// What differs between each run and the one before it.
import type { TimelineRun } from '../results/series.ts';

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

function changesBetween(before: TimelineRun, run: TimelineRun): RunChange[] {
  const changes: RunChange[] = [
    { kind: 'harness', from: before.harness, to: run.harness },
    { kind: 'cpu', from: before.cpu, to: run.cpu },
    { kind: 'data', from: revisionOf(before), to: revisionOf(run) },
    { kind: 'compiler', from: before.compiler, to: run.compiler },
  ];
  return changes.filter(({ from, to }) => from !== to);
}

/** `runs` is oldest first. */
export function runSteps(runs: readonly TimelineRun[]): RunStep[] {
  return runs.map((run, position) => ({
    run,
    changes: changesBetween(runs[position - 1] ?? run, run),
  }));
}
