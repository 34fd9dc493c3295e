import type { JSX } from 'preact';
import { formatChange } from '../../compare/changes.ts';
import { formatCount } from '../../text/format.ts';
import { NoMatch } from '../../ui/controls/filters.tsx';
import { WhenLoaded } from '../../ui/notices.tsx';
import { SortableTable } from '../../ui/table/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { pictureOf } from './export.ts';
import { barsOf, chartHeightPx, type Sheet } from './sheet.ts';
import { notesOf, type Difference } from './wording.ts';

export function TableCard({ sheet }: { sheet: Sheet }): JSX.Element {
  const { settings, choose } = useStore();
  const { rows, sort, chosen, unfilteredCount } = sheet;
  const whenEmpty = settings.value.search ? (
    <NoMatch />
  ) : (
    <p class="empty">No pinned crate has these figures in both runs.</p>
  );
  return (
    <section class="card figures" aria-label="Changes">
      <div class="card-title">
        <h2>{chosen?.label ?? 'Change from the base'}</h2>
        <span class="hint">
          {rows.length < unfilteredCount && `${rows.length} of `}
          {formatCount(unfilteredCount, 'row')}
          {sheet.isRelative && ', times relative to each run’s geometric mean'}
          {sheet.comparison.drift?.kind === 'estimated' &&
            `, times less the drift of ${formatChange(sheet.comparison.drift.ratio)}`}
          {!chosen && '. Choose a measurement to see both figures.'}
        </span>
      </div>
      {rows.length === 0 ? (
        whenEmpty
      ) : (
        <SortableTable
          label="Changes"
          columns={sheet.columns}
          rows={rows}
          keyOf={({ key }) => key}
          sort={sort.value}
          onSort={(next) => choose(sort.changeTo(next))}
        />
      )}
      <div class="hint table-notes">
        {notesOf(sheet).map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    </section>
  );
}

/** Holds the chart's place, so that nothing moves when Chart.js arrives after the table. */
export function ChartCard({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const chunk = useStore().resources.chunk('change chart', () => import('./change-chart.tsx'));
  const { charted, rows } = sheet;
  const bars = charted ? barsOf(rows, charted.measurement) : [];
  const [first] = bars;
  if (!charted || !first) return null;
  const title = `${charted.label}: ${first.change.isRelative ? 'relative change' : first.change.drift === 1 ? 'change' : 'change, less drift'}`;
  return (
    <section class="card captioned" aria-label="Chart of the changes">
      <div class="card-title">
        <h2>{title}</h2>
        <span class="hint">
          left is less, log scale{first.change.verdict === null && ', no verdict'}
        </span>
      </div>
      <div style={{ minHeight: `${chartHeightPx(bars)}px` }}>
        <WhenLoaded loaded={chunk} what="the chart">
          {({ ChangeChart }) => (
            <ChangeChart bars={bars} picture={pictureOf(sheet, charted, title)} />
          )}
        </WhenLoaded>
      </div>
    </section>
  );
}

export function DifferenceCards({ lists }: { lists: readonly Difference[] }): JSX.Element {
  return (
    <>
      {lists.map(({ title, items }) => (
        <section key={title} class="card differences" aria-label={title}>
          <div class="card-title">
            <h2>{title}</h2>
            <span class="hint">{items.length}</span>
          </div>
          <ul>
            {items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
