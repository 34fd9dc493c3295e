import { Fragment, type JSX } from 'preact';
import { linkedBandwidth, rangeText } from '../../ranking/bandwidth-ranges.ts';
import type { Contender } from '../../ranking/contenders.ts';
import type { Cost } from '../../ranking/costs.ts';
import { OVER_PACKET } from '../../ranking/picks.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { bestRate } from '../../ranking/rates.ts';
import type { Entry } from '../../run/schema.ts';
import { formatBandwidth, formatBitRate, formatList, formatQuantity } from '../../text/format.ts';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { LeftOutList } from '../../ui/table/left-out.tsx';
import { UNFILTERED } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { Card, rowsOf, whyAbsent } from './card.tsx';
import { compressionPayoff, compressionRanges, type CompressionRange } from './payoff.ts';

const codecList = (costs: readonly Cost[]): string => formatList(costs.map(({ codec }) => codec));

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

function Ranges({ contender, ranking }: RowProps): JSX.Element {
  const { settings, isStatic } = useStore();
  const ranges = compressionRanges(contender, ranking.budget.cores);
  const current = !isStatic && bestRate(contender, ranking.budget).cost;
  const neverBest = contender.costs.filter((cost) => !ranges.some((range) => range.cost === cost));
  const assumed = contender.costs.filter(({ cpuEstimated }) => cpuEstimated);
  const numeric = ['Size each', 'CPU each'];

  function row(range: CompressionRange): JSX.Element {
    const { cost } = range;
    const bandwidth = linkedBandwidth(range);
    const change = { ...UNFILTERED, bandwidth, search: '', openRow: contender.key };
    return (
      <tr key={cost.codec} class={cost === current ? 'pointed' : undefined}>
        <th scope="row">{cost.compression.label}</th>
        <td>
          {bandwidth ? (
            <ViewLink to={{ ...change, view: 'calculator' }}>{rangeText(range)}</ViewLink>
          ) : (
            rangeText(range)
          )}{' '}
          {(range.fromEstimated || range.toEstimated) && <span class="tag caution">estimate</span>}{' '}
          {cost === current && (
            <span class="hint">(you have {formatBandwidth(settings.value.bandwidth)})</span>
          )}
        </td>
        <td class="numeric">
          {formatQuantity(cost.bytes, 'bytes')}
          {cost.exceedsPacket && <small class="under caution"> {OVER_PACKET}</small>}
        </td>
        <td class="numeric">
          {cost.cpuEstimated && '≈ '}
          {formatQuantity(cost.cpuNs.value, 'ns')}
        </td>
      </tr>
    );
  }

  return (
    <>
      <FixedTable
        label={`Best compression for ${contender.name}`}
        headers={['Best', 'Bandwidth', ...numeric]}
        numeric={numeric}
      >
        {ranges.map(row)}
      </FixedTable>
      <p class="hint footnote">
        {neverBest.length > 0 && `Never best: ${codecList(neverBest)}. `}
        {assumed.length > 0 &&
          `The run lacks times for ${codecList(assumed)}, so a speed is assumed. `}
        {ranges.length > 1 && 'Twice the cores doubles every limit.'}
      </p>
    </>
  );
}

export function Compression({ ranking, entry }: { ranking: Ranking; entry: Entry }): JSX.Element {
  const contenders = rowsOf(ranking.contenders, entry);
  const leftOut = rowsOf(ranking.leftOut, entry);
  return (
    <Card title="Compression" given={[ranking.facts.label]}>
      {contenders.map((contender) => (
        <Fragment key={contender.key}>
          <p class="verdict">
            <Verdict contender={contender} ranking={ranking} />
          </p>
          <Ranges contender={contender} ranking={ranking} />
        </Fragment>
      ))}
      {leftOut.length > 0 && <LeftOutList rows={leftOut} ranking={ranking} />}
      {contenders.length + leftOut.length === 0 && <p>{whyAbsent(ranking)}</p>}
    </Card>
  );
}
