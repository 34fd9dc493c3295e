// The ranking's cells that are more than their text.
import { Fragment, type JSX } from 'preact';
import { OVER_PACKET } from '../../ranking/options.ts';
import { rankingColumns } from '../../ranking/ranking-columns.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { Standing } from '../../ranking/rates.ts';
import { CrateName, ShareBar } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/columns.ts';

/** Only what changes a figure's meaning stands beside the name. The rest is in the opened row. */
function NameCell({ contender }: Standing): JSX.Element {
  const { receive } = contender;
  const notes = [
    receive?.measurement === 'read' && 'read in place',
    receive &&
      receive.validation !== 'validated' &&
      (receive.validation === 'unknown' ? 'validation unknown' : 'unvalidated'),
  ];
  return <CrateName row={contender} note={notes.filter(Boolean).join(', ')} />;
}

export const columnsWithCells = (ranking: Ranking, chosenKey?: string): Column<Standing>[] =>
  rankingColumns(ranking).map((column) => {
    const { id, amount, marks } = column;
    if (id === 'crate') return { ...column, cell: NameCell };
    if (column.class === 'share-cell') {
      const cell = (row: Standing): JSX.Element => (
        <ShareBar
          share={row.shareOfBest}
          hue={row.contender.key === chosenKey ? 'hue-chosen' : undefined}
          text={amount(row)}
        />
      );
      return { ...column, cell };
    }
    if (!marks) return column;
    const cell = (row: Standing): JSX.Element => (
      <>
        {marks(row).map((mark) => (
          <Fragment key={mark}>
            <span class={mark === OVER_PACKET || mark === 'estimate' ? 'tag caution' : 'tag'}>
              {mark}
            </span>{' '}
          </Fragment>
        ))}
        {amount(row)}
      </>
    );
    return { ...column, cell };
  });
