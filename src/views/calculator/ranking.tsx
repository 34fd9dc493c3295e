import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalise, formatCount, formatPlain } from '../../model/format.ts';
import { PACKET_BYTES } from '../../model/packets.ts';
import type { Standing } from '../../model/rates.ts';
import { matchesSearch } from '../../model/row-filter.ts';
import { sortRows, type Column } from '../../ui/columns.ts';
import { CrateFilter, NoMatch } from '../../ui/crate-filter.tsx';
import { ExportButtons } from '../../ui/export-buttons.tsx';
import { Notices } from '../../ui/notices.tsx';
import { selectSort } from '../../ui/select-sort.ts';
import { SortableTable } from '../../ui/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { Arithmetic } from './arithmetic.tsx';
import type { Contest } from '../../state/contest.ts';
import { highlightedKeys } from './highlights.ts';
import { LeftOutList } from '../../ui/workload/left-out.tsx';
import { rankingColumns } from './ranking-columns.tsx';
import { rankingCsv, rankingMarkdown } from './ranking-export.ts';
import { OVER_PACKET } from '../../ui/workload/labels.ts';

/** More than any real run has so far. Redrawing hundreds would make a drag stutter. */
const MOST_ROWS_UNASKED = 80;

/** Enough to fill a laptop's first screen. */
export const ROWS_IN_FIRST_FRAME = 8;

const FASTEST_FIRST = { column: 'rate', descending: true };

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

export function Ranking({ contest }: { contest: Contest }): JSX.Element {
  const { settings, choose, isFirstFrame } = useStore();
  const { search, openRow, pins } = settings.value;
  const { run, dataset, standings, contenders, budget } = contest;
  const toggle = ({ contender: { key } }: Standing): void =>
    choose({ openRow: key === openRow ? null : key });

  const columns = useMemo(
    () =>
      rankingColumns(contest, highlightedKeys(contenders, budget.cores, pins)).map((column) =>
        withOpener(column, openRow, toggle),
      ),
    // A target's and a baseline's columns change with the bandwidth; the others need not.
    [contenders, budget.cores, pins, openRow, (contest.target ?? contest.baseline) && contest],
  );
  const sort = selectSort(settings.value, 'rankingSort', columns, FASTEST_FIRST);
  const found = standings.filter(({ contender }) => matchesSearch(contender, search));
  const rows = sortRows(found, columns, sort.value);
  const [showsAll, setShowsAll] = useState(false);
  const shown = rows.filter(
    ({ contender }, index) => showsAll || index < MOST_ROWS_UNASKED || contender.key === openRow,
  );
  const leftOut = contest.leftOut.filter((row) => matchesSearch(row, search));

  return (
    <section class="card ranking" aria-labelledby="ranking-title">
      <div class="card-head">
        <div class="card-title">
          <h2 id="ranking-title">Ranking</h2>
          <span class="hint">
            {rows.length < standings.length && `${rows.length} of `}
            {formatCount(standings.length, 'entry', 'entries')}; open a row for its arithmetic
          </span>
        </div>
        <CrateFilter />
        <ExportButtons
          fileStem={`wirerate-ranking-${run.id}-${dataset.id}`}
          csv={() => rankingCsv(rows, contest)}
          markdown={() => rankingMarkdown(rows, columns, contest, settings.value)}
        />
      </div>
      <Notices texts={[sort.notice]} />
      {rows.length > 0 && (
        <SortableTable
          label="Ranking"
          columns={columns}
          rows={isFirstFrame.value ? shown.slice(0, ROWS_IN_FIRST_FRAME) : shown}
          keyOf={({ contender }) => contender.key}
          sort={sort.value}
          onSort={(next) => choose(sort.changeTo(next))}
          onRowClick={toggle}
          detailOf={(standing) =>
            standing.contender.key === openRow && (
              <Arithmetic standing={standing} contest={contest} />
            )
          }
        />
      )}
      {shown.length < rows.length && (
        <button type="button" class="button footnote" onClick={() => setShowsAll(true)}>
          Show the other {rows.length - shown.length}
        </button>
      )}
      {search && rows.length + leftOut.length === 0 && <NoMatch />}
      {rows.some(({ cost }) => cost.cpuEstimated) && (
        <p class="hint footnote">
          ≈ includes a compression speed that this run did not measure. A rate that is limited by it
          is marked as an estimate.
        </p>
      )}
      {contest.target !== null && rows.length > 0 && (
        <p class="hint footnote">
          For the target, a row uses the compression that fits with the least CPU, or else the one
          that comes nearest.
        </p>
      )}
      {rows.some(({ cost }) => cost.exceedsPacket) && (
        <p class="hint footnote">
          {capitalise(OVER_PACKET)}: the mean message is above {formatPlain(PACKET_BYTES)} bytes
          with its headers, so it would be split. The rate counts its overhead only once.
        </p>
      )}
      {leftOut.length > 0 && !isFirstFrame.value && (
        <LeftOutList rows={leftOut} contest={contest} />
      )}
    </section>
  );
}
