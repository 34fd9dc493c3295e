import type { ComponentChildren, JSX } from 'preact';
import { formatBandwidth } from '../../model/format.ts';
import type { DatasetListing, RunHeader } from '../../results/catalogue.ts';
import { datasetFacts } from '../../results/datasets.ts';
import type { Entry } from '../../results/run.ts';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { Card, FixedTable } from './card.tsx';
import { NUMERIC_STANDING_HEADERS, STANDING_HEADERS } from './standing-cells.tsx';
import { StandingCells, Variant } from './standing-cells.tsx';
import { rowsOf, useWholeField, whyAbsent } from './whole-field.ts';

interface Props {
  run: RunHeader;
  entry: Entry;
}

/** One row for each wire form. */
function DatasetRows({ run, entry, listing }: Props & { listing: DatasetListing }): JSX.Element {
  const { loaded, contest } = useWholeField(run, listing);
  const { label } = datasetFacts(listing.id);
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
  if (!contest) {
    return unranked(
      <WhenLoaded loaded={loaded} what="the figures">
        {() => null}
      </WhenLoaded>,
    );
  }

  const ranked = contest.standings.filter(({ contender }) => contender.entry.name === entry.name);
  const leftOut = rowsOf(contest.leftOut, entry);
  if (ranked.length + leftOut.length === 0) return unranked(`Not ranked. ${whyAbsent(contest)}`);
  return (
    <>
      {ranked.map((standing) => (
        <tr key={standing.contender.key}>
          <th scope="row">
            {name(standing.contender.wire)}
            <Variant standing={standing} />
          </th>
          <StandingCells standing={standing} contest={contest} isOwn />
        </tr>
      ))}
      {leftOut.map(({ reason, wire }) => unranked(`Not ranked. ${reason}`, wire))}
    </>
  );
}

export function Standings({ run, entry }: Props): JSX.Element {
  const { bandwidth } = useStore().settings.value;
  return (
    <Card title="In each data set" given={[formatBandwidth(bandwidth)]}>
      <FixedTable
        label="Standings"
        headers={['Data set', ...STANDING_HEADERS]}
        numeric={NUMERIC_STANDING_HEADERS}
        stacks
      >
        {run.datasets.map((listing) => (
          <DatasetRows key={listing.id} run={run} entry={entry} listing={listing} />
        ))}
      </FixedTable>
      <p class="hint footnote">A tie is a rate within measurement noise of the best.</p>
    </Card>
  );
}
