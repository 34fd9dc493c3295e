// What the trade-off chart counts, what it assumes and what it leaves out.
import type { JSX } from 'preact';
import { variantOf } from '../../../model/contenders.ts';
import { formatCount, formatList } from '../../../model/format.ts';
import { matchesSearch } from '../../../model/row-filter.ts';
import { groupBy } from '../../../results/group-by.ts';
import { DEFAULT_SETTINGS } from '../../../state/settings.ts';
import { useStore } from '../../../ui/use-store.ts';
import type { Plot, Point } from './plot.ts';
import { changedAssumptions, countedSentence } from './wording.ts';

export function ChartNotes({ plot }: { plot: Plot }): JSX.Element {
  const { choose } = useStore();
  const { points } = plot;
  const { trusted, convert, receive, overheadBytes } = DEFAULT_SETTINGS;
  const changed = changedAssumptions(plot);
  const estimated = points.filter(({ cost }) => cost.cpuEstimated);
  const varied = points.filter(({ contender }) => variantOf(contender));
  const namesOf = (some: readonly Point[]): string =>
    some.length === points.length ? 'every crate' : formatList(some.map((p) => p.contender.name));
  return (
    <div class="hint footnote">
      {points.length > 0 && (
        <p>
          The line is the Pareto frontier: to beat a crate on it in size or time, you must give up
          some of the other. {countedSentence(plot)} Both axes are logarithmic.
        </p>
      )}
      {changed.length > 0 && (
        <p>
          <b>Changed assumptions:</b> {formatList(changed)}.{' '}
          <button
            type="button"
            class="text-button"
            onClick={() => choose({ trusted, convert, receive, overheadBytes })}
          >
            Reset them
          </button>
        </p>
      )}
      {estimated.length > 0 && (
        <p>
          <b>Hollow points and ≈ are estimates:</b> the time of {namesOf(estimated)} includes a{' '}
          {plot.codec} speed that this run did not measure.
        </p>
      )}
      {varied.length > 0 && <p>* Timed in a variant that the table names: {namesOf(varied)}.</p>}
    </div>
  );
}

export function NotShown({ plot }: { plot: Plot }): JSX.Element | null {
  const { search } = useStore().settings.value;
  const unqualified = plot.unqualified
    .filter((row) => matchesSearch(row, search))
    .map(({ name }) => ({ name, reason: 'Not known to meet every requirement.' }));
  const byReason = [...groupBy([...plot.leftOut, ...unqualified], ({ reason }) => reason)];
  if (byReason.length + plot.unpinnedCount === 0) return null;
  return (
    <div class="left-out">
      <h3>Not shown</h3>
      <ul>
        {byReason.map(([reason, rows]) => (
          <li key={reason}>
            <span>{rows.map(({ name }) => name).join(', ')}</span> <span>{reason}</span>
          </li>
        ))}
        {plot.unpinnedCount > 0 && (
          <li>
            <span>{formatCount(plot.unpinnedCount, 'other entry', 'other entries')}</span>{' '}
            <span>Not pinned.</span>
          </li>
        )}
      </ul>
    </div>
  );
}
