// Where a crate stands: in each data set.
import type { ComponentChildren, JSX } from 'preact';
import { OVER_PACKET } from '../../ranking/options.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { Standing } from '../../ranking/rates.ts';
import { asideOf } from '../../ranking/wording.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset, inDisplayOrder } from '../../run/datasets.ts';
import type { Entry } from '../../run/schema.ts';
import { formatBandwidth, formatNumber } from '../../text/format.ts';
import { hueOf } from '../../ui/hues.ts';
import { WhenLoaded } from '../../ui/notices.tsx';
import { ShareBar } from '../../ui/table/cells.tsx';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { UNFILTERED, useRanking } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { Card, rowsOf, whyAbsent } from './card.tsx';

const STANDING_HEADERS = ['Rank', 'Rate', 'Of the best', 'Compression'];
const NUMERIC_STANDING_HEADERS = ['Rank', 'Rate'];

function Variant({ standing }: { standing: Standing }): JSX.Element | null {
  const variant = asideOf(standing.contender);
  return variant ? <div class="hint">{variant}</div> : null;
}

interface StandingCellsProps {
  standing: Standing;
  ranking: Ranking;
}

function StandingCells({ standing, ranking }: StandingCellsProps): JSX.Element {
  const { contender, cost } = standing;
  return (
    <>
      <td class="numeric">
        {standing.rank} <span class="hint">of&nbsp;{ranking.standings.length}</span>
      </td>
      <td class="numeric">
        {standing.tied && <span class="tag">tie</span>}{' '}
        {standing.estimate && <span class="tag caution">estimate</span>}{' '}
        {formatNumber(standing.perSecond.value)} <span class="hint">{ranking.facts.plural}/s</span>
        {cost.exceedsPacket && <small class="under caution"> {OVER_PACKET}</small>}
      </td>
      <td class="share-cell">
        <ShareBar share={standing.shareOfBest} hue={hueOf(contender.name)} />
      </td>
      <td>{cost.compression.label}</td>
    </>
  );
}

interface StandingsProps {
  run: RunHeader;
  entry: Entry;
}

/** One row for each wire form. */
function DatasetRows({
  run,
  entry,
  listing,
}: StandingsProps & { listing: DatasetListing }): JSX.Element {
  const { loaded, ranking } = useRanking(run, listing, UNFILTERED);
  const { label } = factsOfDataset(listing);
  const name = (wire?: string): JSX.Element => (
    <>
      <ViewLink class="crate-link" to={{ dataset: listing.id }}>
        {label}
      </ViewLink>
      {wire && ` (${wire})`}
    </>
  );
  const unranked = (why: ComponentChildren, wire?: string): JSX.Element => (
    <tr key={`unranked ${wire}`}>
      <th scope="row">{name(wire)}</th>
      <td class="why" colSpan={STANDING_HEADERS.length}>
        {why}
      </td>
    </tr>
  );
  if (!ranking) {
    return unranked(
      <WhenLoaded loaded={loaded} what="the figures">
        {() => null}
      </WhenLoaded>,
    );
  }

  const ranked = ranking.standings.filter(({ contender }) => contender.entry.name === entry.name);
  const leftOut = rowsOf(ranking.leftOut, entry);
  if (ranked.length + leftOut.length === 0) return unranked(`Not ranked. ${whyAbsent(ranking)}`);
  return (
    <>
      {ranked.map((standing) => (
        <tr key={standing.contender.key}>
          <th scope="row">
            {name(standing.contender.wire)}
            <Variant standing={standing} />
          </th>
          <StandingCells standing={standing} ranking={ranking} />
        </tr>
      ))}
      {leftOut.map(({ reason, wire }) => unranked(`Not ranked. ${reason}`, wire))}
    </>
  );
}

export function Standings({ run, entry }: StandingsProps): JSX.Element {
  const { bandwidth } = useStore().settings.value;
  return (
    <Card title="In each data set" given={[formatBandwidth(bandwidth)]}>
      <FixedTable
        label="Standings"
        headers={['Data set', ...STANDING_HEADERS]}
        numeric={NUMERIC_STANDING_HEADERS}
        layout="stacks"
      >
        {inDisplayOrder(run.datasets).map((listing) => (
          <DatasetRows key={listing.id} run={run} entry={entry} listing={listing} />
        ))}
      </FixedTable>
      <p class="hint footnote">A tie is a rate within measurement noise of the best.</p>
    </Card>
  );
}
