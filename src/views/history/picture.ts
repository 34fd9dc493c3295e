// What a saved chart says, so that it is not misread away from its page.
import { formatCount, formatList } from '../../model/format.ts';
import { valueOf } from '../../state/resources.ts';
import { selectRun } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import type { Plot } from './plot.ts';

/** A credit is in its run's own file, so a long history is not fetched for a caption's sake. */
const MOST_RUNS_NAMED = 12;

export function sourceOf({ steps }: Plot, { index, resources }: Store): string {
  const ids = steps.map(({ run }) => run.id);
  const count = formatCount(ids.length, 'run');
  if (ids.length > MOST_RUNS_NAMED) {
    return `${count}, from ${ids[0]} to ${ids.at(-1)}. Each run’s page says who measured it.`;
  }
  const credited = ids.map((id) => {
    const credit = valueOf(selectRun(id, index, resources))?.value.source?.credit;
    return credit ? `${id} (measured by ${credit})` : id;
  });
  return `${count}: ${formatList(credited)}.`;
}
