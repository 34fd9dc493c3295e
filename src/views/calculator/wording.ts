// The calculator's words for settings and choices, shared by its controls, answer and exports.
import { capitalise, formatCompact } from '../../model/format.ts';
import type { Choice, Rate } from '../../model/rates.ts';
import type { Mode, ReceiveStyle } from '../../model/workload.ts';
import type { DatasetFacts } from '../../results/datasets.ts';
import { NO_CODEC } from '../../results/measurements.ts';

export const MODE_LABELS: Record<Mode, string> = {
  send: 'Send',
  receive: 'Receive',
  roundtrip: 'Round trip',
};

export const RECEIVE_LABELS: Record<ReceiveStyle, string> = {
  owned: 'Owned',
  borrowed: 'Borrowed',
  inplace: 'In place',
};

export const BOTTLENECK_LABELS: Record<Rate['bottleneck'], string> = {
  bandwidth: 'Bandwidth',
  cpu: 'CPU',
};

export const ASSUMPTION_LABELS = {
  trusted: 'I trust the sender',
  convert: 'I convert to my own types',
  duplex: 'Full duplex link',
};

export const rateText = ({ perSecond, estimate }: Rate, { plural }: DatasetFacts): string =>
  `${estimate ? 'an estimated ' : ''}${formatCompact(perSecond.value)} ${plural}/s`;

export const chartTitle = ({ plural }: DatasetFacts): string =>
  `${capitalise(plural)} per second as bandwidth grows`;

export const OVER_PACKET = 'over one packet';

/** "bitcode + zstd", or "bitcode". */
export const choiceName = ({ contender, cost }: Choice): string =>
  cost.codec === NO_CODEC ? contender.name : `${contender.name} + ${cost.codec}`;
