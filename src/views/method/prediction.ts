// The model's rate for a case of the check on a wire.
import { costRows, type RunFacts } from '../../ranking/contenders.ts';
import { rateOf, type Rate } from '../../ranking/rates.ts';
import type { Batch } from '../../run/batches.ts';
import type { Slice } from '../../run/slice.ts';
import type { WireCase } from '../../run/wire-check.ts';
import { DEFAULT_SETTINGS } from '../../state/settings.ts';

/** What each write costs, beyond its messages. */
export interface WriteCost {
  bytes: number;
  sendNs: number;
}

/** Sender and receiver have a core each, so the slower end sets the rate. */
export function predictedRate(
  run: RunFacts,
  dataset: Slice,
  { entry, codec, batch, bitsPerSecond }: WireCase,
  write: WriteCost,
): Rate | undefined {
  const rates = (['send', 'receive'] as const).flatMap((mode) => {
    const workload = {
      ...DEFAULT_SETTINGS,
      mode,
      batch: `${batch}` as Batch,
      codecs: [codec],
      overheadBytes: write.bytes,
      // The receiver reads many writes at once, through a buffer.
      callMicroseconds: mode === 'send' ? write.sendNs / 1000 : 0,
    };
    const cost = costRows(run, dataset, workload).contenders.find(({ key }) => key === entry)
      ?.costs[0];
    return cost ? rateOf(cost, { bytesPerSecond: bitsPerSecond / 8, cores: 1 }) : [];
  });
  return rates.sort((a, b) => a.perSecond.value - b.perSecond.value)[0];
}
