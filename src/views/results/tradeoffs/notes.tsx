// What the trade-off chart counts, assumes and leaves out, under the chart and in its picture.
import type { JSX } from 'preact';
import { variantOf } from '../../../ranking/contenders.ts';
import { filtersSentence, matchesSearch } from '../../../ranking/filters.ts';
import {
  ASSUMPTION_LABELS,
  perBatchSettings,
  RECEIVE_LABELS,
  sentAs,
} from '../../../ranking/wording.ts';
import { NO_CODEC } from '../../../run/codecs.ts';
import { groupBy } from '../../../run/group-by.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../state/settings.ts';
import { formatCount, formatList } from '../../../text/format.ts';
import type { Caption } from '../../../ui/chart/picture.ts';
import { CrateLinks } from '../../../ui/table/cells.tsx';
import { useStore } from '../../../ui/use-store.ts';
import type { Plot, Point } from './plot.ts';

export function countedSentence({ codec, codecLabel, workload: { mode, batch } }: Plot): string {
  const compresses = codec !== NO_CODEC;
  const sending = mode === 'receive' ? [] : ['serialize', compresses && 'compress'];
  const receiving = mode === 'send' ? [] : [compresses && 'decompress', 'deserialize'];
  const steps = [...sending, ...receiving].filter((step) => step !== false);
  const size = compresses ? `after ${codecLabel}` : 'uncompressed';

  return `CPU time is ${steps.join(' + ')}. Size is ${size}, for messages sent ${sentAs(batch)}.`;
}

/** Full duplex is not among them: it changes neither a size nor a time. */
export function changedAssumptions({ workload }: Plot): string[] {
  const { trusted, convert, receive } = workload;
  return [
    trusted && `“${ASSUMPTION_LABELS.trusted}”`,
    convert && `“${ASSUMPTION_LABELS.convert}”`,
    receive !== DEFAULT_SETTINGS.receive && `“${RECEIVE_LABELS[receive]}” values`,
    ...perBatchSettings(workload),
  ].filter((text) => text !== false);
}

export function settingsSentences(plot: Plot, settings: Settings): string[] {
  const changed = changedAssumptions(plot);
  return [
    countedSentence(plot),
    changed.length > 0 && `Assumptions: ${formatList(changed)}.`,
    filtersSentence(settings),
  ].filter((text) => text !== false);
}

export function captionOf(plot: Plot, settings: Settings): Caption {
  const variants = plot.points.flatMap(({ contender }) =>
    variantOf(contender) ? `${contender.name} (${variantOf(contender)})` : [],
  );
  const sentences = [
    ...settingsSentences(plot, settings),
    'Lower left is better, the line is the Pareto frontier, and both axes are logarithmic.',
    plot.points.some(({ cost }) => cost.cpuEstimated) &&
      `Hollow points assume a ${plot.codecLabel} speed that the run did not measure.`,
    variants.length > 0 && `* Timed in a variant: ${formatList(variants)}.`,
  ];
  return {
    title: `${plot.datasetLabel}: size against CPU time`,
    settings: sentences.filter(Boolean).join(' '),
    fileSuffix: `${plot.workload.mode} ${plot.codec} batch ${plot.workload.batch}`,
  };
}

export function ChartNotes({ plot }: { plot: Plot }): JSX.Element {
  const { choose } = useStore();
  const { points } = plot;
  const { trusted, convert, receive, overheadBytes, callMicroseconds } = DEFAULT_SETTINGS;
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
            onClick={() => choose({ trusted, convert, receive, overheadBytes, callMicroseconds })}
          >
            Reset them
          </button>
        </p>
      )}
      {estimated.length > 0 && (
        <p>
          <b>Hollow points and ≈ are estimates:</b> the time of {namesOf(estimated)} includes a{' '}
          {plot.codecLabel} speed that this run did not measure.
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
    .map((row) => ({ ...row, reason: 'Not known to meet every requirement.' }));
  const byReason = [...groupBy([...plot.leftOut, ...unqualified], ({ reason }) => reason)];
  if (byReason.length + plot.unpinnedCount === 0) return null;
  return (
    <div class="left-out">
      <h3>Not shown</h3>
      <ul>
        {byReason.map(([reason, rows]) => (
          <li key={reason}>
            <span>
              <CrateLinks rows={rows} />
            </span>{' '}
            <span>{reason}</span>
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
