// What the trade-off chart counts and assumes, the same under the chart and in its picture.
import { variantOf } from '../../../model/contenders.ts';
import { formatCount, formatList } from '../../../model/format.ts';
import { NO_CODEC } from '../../../results/measurements.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../state/settings.ts';
import type { Caption } from '../../../ui/chart-picture.ts';
import { ASSUMPTION_LABELS, RECEIVE_LABELS } from '../../../ui/workload/labels.ts';
import { filtersSentence } from '../passes-filters.ts';
import type { Plot } from './plot.ts';

export function countedSentence({ codec, workload: { mode, single } }: Plot): string {
  const compresses = codec !== NO_CODEC;
  const sending = mode === 'receive' ? [] : ['serialize', compresses && 'compress'];
  const receiving = mode === 'send' ? [] : [compresses && 'decompress', 'deserialize'];
  const steps = [...sending, ...receiving].filter((step) => step !== false);
  const size = compresses ? `after ${codec}` : 'uncompressed';
  const framing = single ? 'sent one at a time' : 'sent in batches';
  return `CPU time is ${steps.join(' + ')}. Size is ${size}, for messages ${framing}.`;
}

/** Full duplex is not among them: it changes neither a size nor a time. */
export function changedAssumptions({ workload }: Plot): string[] {
  const { trusted, convert, receive, single, overheadBytes } = workload;
  return [
    trusted && `“${ASSUMPTION_LABELS.trusted}”`,
    convert && `“${ASSUMPTION_LABELS.convert}”`,
    receive !== DEFAULT_SETTINGS.receive && `“${RECEIVE_LABELS[receive]}” values`,
    single && overheadBytes > 0 && `${formatCount(overheadBytes, 'byte')} of overhead in each size`,
  ].filter((text) => text !== false);
}

export function captionOf(plot: Plot, settings: Settings): Caption {
  const changed = changedAssumptions(plot);
  const variants = plot.points.flatMap(({ contender }) =>
    variantOf(contender) ? `${contender.name} (${variantOf(contender)})` : [],
  );
  const sentences = [
    countedSentence(plot),
    changed.length > 0 && `Assumptions: ${formatList(changed)}.`,
    filtersSentence(settings),
    'Lower left is better, the line is the Pareto frontier, and both axes are logarithmic.',
    plot.points.some(({ cost }) => cost.cpuEstimated) &&
      `Hollow points assume a ${plot.codec} speed that the run did not measure.`,
    variants.length > 0 && `* Timed in a variant: ${formatList(variants)}.`,
  ];
  return {
    title: `${plot.datasetLabel}: size against CPU time`,
    settings: sentences.filter(Boolean).join(' '),
  };
}
