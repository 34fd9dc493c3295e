// Where compression stops paying for a crate. Results has the figures of every level.
import type { JSX } from 'preact';
import type { Contender } from '../../ranking/contenders.ts';
import { compressionPayoff } from '../../ranking/payoff.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { bestRate } from '../../ranking/rates.ts';
import { statedSettings } from '../../ranking/wording.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import type { RowIdentity } from '../../run/rows.ts';
import { selectDataset } from '../../state/selection.ts';
import { NO_CODEC } from '../../run/codecs.ts';
import type { Entry } from '../../run/schema.ts';
import { formatBandwidth, formatBitRate } from '../../text/format.ts';
import { LeftOutList } from '../../ui/table/left-out.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { DatasetPicker } from '../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { UNFILTERED, useRanking } from '../../ui/use-ranking.ts';
import { BatchCards } from './batch-card.tsx';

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
    <>
      At {formatBandwidth(bandwidth)}, it moves the most{' '}
      {compression.id === NO_CODEC ? 'uncompressed' : `with ${compression.label}`}.{' '}
      <ViewLink to={{ view: 'results', resultsTab: 'compression', openRow: contender.key }}>
        Every compression for {contender.name}
      </ViewLink>
    </>
  );
}

const rowsOf = <Row extends RowIdentity>(rows: readonly Row[], { name }: Entry): Row[] =>
  rows.filter(({ entry }) => entry.name === name);

function Payoffs({ ranking, entry }: { ranking: Ranking; entry: Entry }): JSX.Element {
  const settings = { ...useStore().settings.value, ...UNFILTERED };
  const contenders = rowsOf(ranking.contenders, entry);
  const leftOut = rowsOf(ranking.leftOut, entry);
  return (
    <section aria-label="Compression">
      {contenders.map((contender) => (
        <p key={contender.key}>
          <Verdict contender={contender} ranking={ranking} />{' '}
          <BestNow contender={contender} ranking={ranking} />
        </p>
      ))}
      {leftOut.length > 0 && <LeftOutList rows={leftOut} ranking={ranking} />}
      {contenders.length + leftOut.length === 0 && <p>The run has no figures for it here.</p>}
      <p class="hint">{[ranking.facts.label, ...statedSettings(settings)].join(' · ')}</p>
    </section>
  );
}

export function CompressionAndBatches({
  run,
  entry,
}: {
  run: RunHeader;
  entry: Entry;
}): JSX.Element {
  const listing = selectDataset(useStore().settings.value.dataset, run);
  const { loaded, ranking, notices } = useRanking(run, listing.value, UNFILTERED);
  return (
    <div class="stack">
      <Notices texts={[listing.notice, ...notices]} />
      <DatasetPicker datasets={run.datasets} currentId={listing.value.id} />
      <WhenLoaded loaded={loaded} what="the figures">
        {() => ranking && <Payoffs ranking={ranking} entry={entry} />}
      </WhenLoaded>
      <BatchCards run={run} listing={listing.value} entry={entry} />
    </div>
  );
}
