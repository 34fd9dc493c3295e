import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { ComparedMeasure } from '../../compare/comparison.ts';
import type { MeasureGroup } from '../../run/measure-groups.ts';
import { groupBy } from '../../run/group-by.ts';
import { Segmented } from '../../ui/controls/choices.tsx';
import { changeColumnId } from './change-columns.tsx';
import type { Report } from '../../compare/report.ts';
import type { Difference } from '../../compare/report-text.ts';
import { formatCount } from '../../text/format.ts';
import { NoMatch } from '../../ui/controls/filters.tsx';
import { WhenLoaded } from '../../ui/notices.tsx';
import { SortableTable } from '../../ui/table/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { pictureOf } from './sheet-export.ts';
import { barsOf, chartHeightPx, type Sheet } from './sheet.ts';
import { notesOf, remarksOf, subjectOf } from './sheet-text.ts';

/** As many as fit beside the chart at 1280 px. */
const MOST_MEASURES = 6;

const KINDS: Record<MeasureGroup, string> = {
  time: 'Times',
  'zero-copy': 'Times',
  size: 'Sizes',
  compress: 'Compress',
  decompress: 'Decompress',
  memory: 'Memory',
  other: 'Other',
};

interface Kinds {
  /** Empty where all measurements fit at once. */
  kinds: Map<string, ComparedMeasure[]>;
  kind: string;
}

/** The kind on show is that of the sorted column, so a link keeps it. Sorting by name leaves it. */
function useKinds({ measures, columns, sort }: Sheet): Kinds {
  const last = useRef('');
  const present = measures.filter((it) => columns.some(({ id }) => id === changeColumnId(it)));
  const kinds = groupBy(present.length > MOST_MEASURES ? present : [], ({ group }) => KINDS[group]);
  const sorted = present.find((measure) => changeColumnId(measure) === sort.value.column);
  if (sorted) last.current = KINDS[sorted.group];
  const [first = ''] = kinds.keys();
  return { kinds, kind: kinds.has(last.current) ? last.current : first };
}

export function TableCard({ sheet, report }: { sheet: Sheet; report: Report }): JSX.Element {
  const { settings, choose } = useStore();
  const { rows, sort, chosen, unfilteredCount } = sheet;
  const { kinds, kind } = useKinds(sheet);
  const measures = kinds.get(kind) ?? sheet.measures;
  const hiddenIds = sheet.measures.filter((it) => !measures.includes(it)).map(changeColumnId);
  // Where no time at all is judged, the page's heading has said why.
  const isSaid = report.parts.every(({ comparison }) => comparison.obstacles.times);
  const remarks = remarksOf(
    sheet,
    measures.filter(({ unit }) => unit !== 'ns' || !isSaid),
  );
  function show(name: string): void {
    const [first] = kinds.get(name) ?? [];
    if (first) choose(sort.changeTo({ column: changeColumnId(first), descending: false }));
  }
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
          {subjectOf(sheet)} {rows.length < unfilteredCount && `${rows.length} of `}
          {formatCount(unfilteredCount, 'row')}
          {sheet.isRelative && ', times relative to each run’s geometric mean'}.
        </span>
      </div>
      {kinds.size > 1 && (
        <Segmented
          class="compare-kinds"
          legend="Kind of measurement"
          hideLegend
          options={[...kinds.keys()].map((name) => ({ value: name, label: name }))}
          value={kind}
          onChoose={show}
        />
      )}
      {remarks.length > 0 && <p class="hint">{remarks.join(' ')}</p>}
      {rows.length === 0 ? (
        whenEmpty
      ) : (
        <SortableTable
          label="Changes"
          columns={sheet.columns.filter(({ id }) => !hiddenIds.includes(id))}
          rows={rows}
          keyOf={({ key }) => key}
          sort={sort.value}
          onSort={(next) => choose(sort.changeTo(next))}
        />
      )}
      <div class="hint table-notes">
        {notesOf(sheet, measures).map((note) => (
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
