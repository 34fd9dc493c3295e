// The ranking's cells that are more than their text.
import { Fragment, type JSX } from 'preact';
import { OVER_PACKET } from '../../ranking/picks.ts';
import { rankingColumns } from '../../ranking/ranking-columns.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { Standing } from '../../ranking/rates.ts';
import { asideOf } from '../../ranking/wording.ts';
import { CrateName, ShareBar } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/columns.ts';

/** The variant stands under the name, where no sideways scrolling can hide it. */
function NameCell({ contender }: Standing): JSX.Element {
  const variant = asideOf(contender);
  return (
    <>
      <CrateName row={contender} />
      {variant && <span class="variant">{variant}</span>}
    </>
  );
}

/** `hues` holds the colours of the rows that have a line in the chart, by key. */
export const columnsWithCells = (
  ranking: Ranking,
  hues: ReadonlyMap<string, string>,
): Column<Standing>[] =>
  rankingColumns(ranking).map((column) => {
    const { id, amount, marks } = column;
    if (id === 'crate') return { ...column, cell: NameCell };
    if (column.class === 'share-cell') {
      const cell = (row: Standing): JSX.Element => (
        <ShareBar share={row.shareOfBest} hue={hues.get(row.contender.key)} text={amount(row)} />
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
