import { valueOf } from '../../state/resources.ts';
import { allRuns } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import { selectBase } from '../compare/select.ts';

/** Compare's default base depends on the runs in this browser, so a copied link must name it. */
export function shownBaseId({ settings, run, index, resources }: Store): string | null {
  const { baseRun } = settings.value;
  const header = valueOf(run.value)?.value;
  const runs = valueOf(allRuns(index, resources));
  if (baseRun !== null || !header || !runs) return baseRun;
  return selectBase(null, header, runs).value?.id ?? null;
}
