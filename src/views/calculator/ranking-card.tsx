import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { OVER_PACKET } from '../../ranking/options.ts';
import type { Verdict } from '../../ranking/verdict.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { Standing } from '../../ranking/rates.ts';
import { PACKET_BYTES } from '../../ranking/workload.ts';
import { capitalise, formatCount, formatPlain } from '../../text/format.ts';
import { CrateFilter, WayOn } from '../../ui/controls/crate-filter.tsx';
import { ExportButtons } from '../../ui/export.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { CrateLinks } from '../../ui/table/cells.tsx';
import type { Column } from '../../ui/table/columns.ts';
import { SortableTable } from '../../ui/table/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { columnsWithCells } from './ranking-cells.tsx';
import { firstRowsOf, unrankedOf } from '../../ranking/shown-rows.ts';
import { sortedRowsOf } from '../../state/table-sort.ts';

const FEW_ROWS = 4;

/** The rank doubles as the button that opens a row, for those who have no pointer. */
function withOpener(
  column: Column<Standing>,
  openRow: string | null,
  toggle: (standing: Standing) => void,
): Column<Standing> {
  if (column.id !== 'rank') return column;
  const cell = (standing: Standing): JSX.Element => (
    <button
      type="button"
      class="opener"
      aria-label={`${standing.rank}: arithmetic of ${standing.contender.name}`}
      aria-expanded={standing.contender.key === openRow}
      onClick={() => toggle(standing)}
    >
      {standing.rank}
    </button>
  );
  return { ...column, cell };
}

export function RankingCard({
  ranking,
  verdict,
}: {
  ranking: Ranking;
  verdict: Verdict;
}): JSX.Element {
  const { settings, choose, resources } = useStore();

  const { search, openRow, allRows } = settings.value;
  const { standings, contenders, goal } = ranking;
  const toggle = useCallback(
    ({ contender: { key } }: Standing): void => choose({ openRow: key === openRow ? null : key }),
    [openRow],
  );

  const chosenKey = verdict.chosen?.contender.key;
  // Some columns change with the sliders: a target's, and the unit of a delay.
  const follows =
    (ranking.target !== null && goal.objective === 'rate') || goal.objective === 'delay';
  const columns = useMemo(
    () => columnsWithCells(ranking, chosenKey).map((column) => withOpener(column, openRow, toggle)),
    [contenders, chosenKey, openRow, follows && ranking],
  );
  const { rows, sort } = sortedRowsOf(ranking, columns, settings.value);
  const showsAll = allRows || search.trim() !== '';
  const shown = showsAll ? rows : firstRowsOf(rows, verdict, settings.value);
  const unranked = unrankedOf(ranking, settings.value);
  const listsUnranked = showsAll || shown.length === rows.length;

  return (
    <section class="card ranking" aria-labelledby="ranking-title">
      <div class="card-head">
        <div class="card-title">
          <h2 id="ranking-title">Every crate that fits</h2>
          <span class="hint">
            {rows.length < standings.length && `${rows.length} of `}
            {formatCount(standings.length, 'entry', 'entries')}; open a row for its arithmetic
          </span>
        </div>
        <CrateFilter isShort={standings.length + ranking.leftOut.length <= FEW_ROWS} />
        <ExportButtons
          fileStem={`wirerate-ranking-${ranking.run.id}-${ranking.dataset.id}`}
          csv={async () => (await import('./exports.ts')).rankingCsv(rows, ranking)}
          markdown={async () =>
            (await import('./exports.ts')).rankingMarkdown(rows, columns, ranking, settings.value)
          }
        />
      </div>
      <Notices texts={[sort.notice]} />
      {rows.length > 0 && (
        <SortableTable
          label="Ranking"
          columns={columns}
          rows={shown}
          keyOf={({ contender }) => contender.key}
          sort={sort.value}
          onSort={(next) => choose(sort.changeTo(next))}
          onRowClick={toggle}
          detailOf={(standing) =>
            standing.contender.key === openRow && (
              <WhenLoaded
                loaded={resources.chunk('arithmetic', () => import('./arithmetic.tsx'))}
                what="the arithmetic"
              >
                {({ Arithmetic }) => <Arithmetic standing={standing} ranking={ranking} />}
              </WhenLoaded>
            )
          }
        />
      )}
      {(allRows || shown.length < rows.length) && (
        <p class="footnote">
          <button type="button" class="text-button" onClick={() => choose({ allRows: !allRows })}>
            {allRows ? 'Show fewer' : `Show all ${rows.length}`}
          </button>{' '}
          {!listsUnranked && unranked.length > 0 && (
            <span class="hint">
              Not ranked: <CrateLinks rows={unranked} />.
            </span>
          )}
        </p>
      )}
      {search && rows.length + unranked.length === 0 && (
        <WayOn>{({ NoMatch }) => <NoMatch />}</WayOn>
      )}
      {shown.some(({ cost }) => cost.allStepsEstimated) && (
        <p class="hint footnote">
          ≈ includes a time that was not measured. A figure that rests on it is marked as an
          estimate.
        </p>
      )}
      {ranking.target !== null && goal.objective === 'rate' && rows.length > 0 && (
        <p class="hint footnote">
          For the target, a row uses the compression that fits with the least CPU, or else the one
          that comes nearest. Its highest rate is with whichever suits that best.
        </p>
      )}
      {shown.some(({ cost }) => cost.exceedsPacket) && (
        <p class="hint footnote">
          {capitalise(OVER_PACKET)}: the mean batch is above {formatPlain(PACKET_BYTES)} bytes with
          its headers, so it would be split. The rate counts its overhead only once.
        </p>
      )}
      {listsUnranked && unranked.length > 0 && (
        <WhenLoaded
          loaded={resources.chunk('left out', () => import('../../ui/table/left-out.tsx'))}
          what="the rest"
        >
          {({ LeftOutList }) => <LeftOutList rows={unranked} ranking={ranking} />}
        </WhenLoaded>
      )}
    </section>
  );
}
