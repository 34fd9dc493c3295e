import type { JSX } from 'preact';
import { formatBandwidth } from '../../model/format.ts';
import { withRivals } from '../../model/rivals.ts';
import type { Entry } from '../../results/run.ts';
import type { Contest } from '../../state/contest.ts';
import { CrateName } from '../../ui/crate-name.tsx';
import { useStore } from '../../ui/use-store.ts';
import { Card, FixedTable } from './card.tsx';
import { NUMERIC_STANDING_HEADERS, STANDING_HEADERS } from './standing-cells.tsx';
import { StandingCells, Variant } from './standing-cells.tsx';

export function Rivals({ contest, entry }: { contest: Contest; entry: Entry }): JSX.Element | null {
  const { bandwidth } = useStore().settings.value;
  const rows = withRivals(contest.standings, entry.name);
  if (rows.every(({ contender }) => contender.entry.name === entry.name)) return null;
  return (
    <Card title="Nearest rivals" given={[contest.facts.label, formatBandwidth(bandwidth)]}>
      <FixedTable
        label="Rivals"
        headers={['Crate', ...STANDING_HEADERS]}
        numeric={NUMERIC_STANDING_HEADERS}
        stacks
      >
        {rows.map((standing) => {
          const isOwn = standing.contender.entry.name === entry.name;
          return (
            <tr
              key={standing.contender.key}
              class={isOwn ? 'pointed' : undefined}
              aria-current={isOwn}
            >
              <th scope="row" class="row-name">
                <CrateName row={standing.contender} />
                <Variant standing={standing} />
              </th>
              <StandingCells standing={standing} contest={contest} isOwn={isOwn} />
            </tr>
          );
        })}
      </FixedTable>
    </Card>
  );
}
