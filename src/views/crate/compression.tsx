// Where compression stops paying for a crate. Results has the figures of every level.
import type { JSX } from 'preact';
import type { Contender } from '../../ranking/contenders.ts';
import { compressionPayoff } from '../../ranking/payoff.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { bestRate } from '../../ranking/rates.ts';
import { NO_CODEC } from '../../run/codecs.ts';
import type { Entry } from '../../run/schema.ts';
import { formatBandwidth, formatBitRate } from '../../text/format.ts';
import { LeftOutList } from '../../ui/table/left-out.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { Card, rowsOf, whyAbsent } from './card.tsx';

interface RowProps {
  contender: Contender;
  ranking: Ranking;
}

function Verdict({ contender, ranking }: RowProps): JSX.Element {
  const payoff = compressionPayoff(contender, ranking.budget.cores);
  const { name } = contender;
  switch (payoff.kind) {
    case 'stops':
      return (
        <>
          Compression stops paying for {name} above {payoff.estimated && 'an estimated '}
          <b>{formatBitRate(payoff.bitsPerSecond)}</b>.
        </>
      );
    case 'never':
      return <>Compression never pays for {name}: it makes these messages no smaller.</>;
    case 'only-compressed':
      return <>Allow “None” to see where compression stops paying for {name}.</>;
    case 'only-uncompressed':
      return ranking.workload.codecs.length < ranking.offeredCodecs.length ? (
        <>Allow more compressions to see where they stop paying for {name}.</>
      ) : (
        <>The run has no usable figures for {name} with compression.</>
      );
  }
}

function BestNow({ contender, ranking }: RowProps): JSX.Element | null {
  const { bandwidth } = useStore().settings.value;
  if (contender.costs.length < 2) return null;
  const { compression } = bestRate(contender, ranking.budget).cost;
  return (
    <p>
      At {formatBandwidth(bandwidth)}, it moves the most{' '}
      {compression.id === NO_CODEC ? 'uncompressed' : `with ${compression.label}`}.{' '}
      <ViewLink to={{ view: 'results', resultsTab: 'compression', openRow: contender.key }}>
        Every compression for {contender.name}
      </ViewLink>
    </p>
  );
}

export function Compression({ ranking, entry }: { ranking: Ranking; entry: Entry }): JSX.Element {
  const contenders = rowsOf(ranking.contenders, entry);
  const leftOut = rowsOf(ranking.leftOut, entry);
  return (
    <Card title="Compression" given={[ranking.facts.label]}>
      {contenders.map((contender) => (
        <div key={contender.key}>
          <p class="verdict">
            <Verdict contender={contender} ranking={ranking} />
          </p>
          <BestNow contender={contender} ranking={ranking} />
        </div>
      ))}
      {leftOut.length > 0 && <LeftOutList rows={leftOut} ranking={ranking} />}
      {contenders.length + leftOut.length === 0 && <p>{whyAbsent(ranking)}</p>}
    </Card>
  );
}
