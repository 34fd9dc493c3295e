import type { JSX } from 'preact';
import type { LeftOut } from '../../ranking/contenders.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { ASSUMPTION_LABELS, RECEIVE_LABELS } from '../../ranking/wording.ts';
import type { Workload } from '../../ranking/workload.ts';
import { codecsSetting } from '../../state/selection.ts';
import { useStore } from '../use-store.ts';
import { CrateName } from './cells.tsx';

function remedyLabel({ receive, trusted, codecs }: Partial<Workload>): string {
  const settings = [
    receive && `“${RECEIVE_LABELS[receive]}” values`,
    trusted && `“${ASSUMPTION_LABELS.trusted}”`,
    codecs && 'no compression',
  ];
  return `Rank it with ${settings.filter(Boolean).join(' and ')}`;
}

interface Props {
  rows: readonly LeftOut[];
  ranking: Ranking;
}

/** The rows without a rate, each with its reason and the setting that would bring it back. */
export function LeftOutList({ rows, ranking }: Props): JSX.Element {
  const { choose, settings, isStatic } = useStore();
  function apply({ codecs, ...remedy }: Partial<Workload>): void {
    const allowed = [...(codecs ?? []), ...(settings.value.codecs ?? [])];
    choose(codecs ? { ...remedy, codecs: codecsSetting(allowed, ranking.run) } : remedy);
  }
  return (
    <div class="left-out">
      <h3>Not ranked</h3>
      <ul>
        {rows.map((row) => (
          <li key={row.key}>
            <CrateName row={row} />
            <span>
              {row.reason}{' '}
              {row.remedy && !isStatic && (
                <button type="button" class="text-button" onClick={() => apply(row.remedy ?? {})}>
                  {remedyLabel(row.remedy)}
                </button>
              )}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
