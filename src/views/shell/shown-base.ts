import { defaultBaseOf } from '../../model/comparison-base.ts';
import { valueOf } from '../../state/resources.ts';
import { allRuns } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';

/** Compare's default base depends on the runs in this browser, so a copied link must name it. */
export function shownBaseId({ settings, run, index, resources }: Store): string | null {
  const { baseRun } = settings.value;
  const header = valueOf(run.value)?.value;
  const runs = valueOf(allRuns(index, resources));
  if (baseRun !== null || !header || !runs) return baseRun;
  const listed = { ...header, cpu: header.machine.cpu, harness: header.harness.name };
  return defaultBaseOf(listed, runs)?.id ?? null;
}
