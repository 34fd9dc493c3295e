// The calculator's words for choices and rates, shared by its answer, chart and exports.
import { capitalise, formatCompact } from '../../model/format.ts';
import type { Choice, Rate } from '../../model/rates.ts';
import type { DatasetFacts } from '../../results/datasets.ts';
import { NO_CODEC } from '../../results/measurements.ts';

export const BOTTLENECK_LABELS: Record<Rate['bottleneck'], string> = {
  bandwidth: 'Bandwidth',
  cpu: 'CPU',
};

export const rateText = ({ perSecond, estimate }: Rate, { plural }: DatasetFacts): string =>
  `${estimate ? 'an estimated ' : ''}${formatCompact(perSecond.value)} ${plural}/s`;

export const chartTitle = ({ plural }: DatasetFacts): string =>
  `${capitalise(plural)} per second as bandwidth grows`;

/** "bitcode + zstd", or "bitcode". */
export const choiceName = ({ contender, cost }: Choice): string =>
  cost.codec === NO_CODEC ? contender.name : `${contender.name} + ${cost.codec}`;
