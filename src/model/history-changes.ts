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
