// "Will it break?": what each crate did when tried, what it adds to a program, and what is said of it.
import type { JSX } from 'preact';
import { filtersSentence, passesFilters } from '../../ranking/filters.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import type { Requirement } from '../../run/traits.ts';
import type { Trials } from '../../run/trials.ts';
import { ready } from '../../state/resources.ts';
import { loadTrials } from '../../state/selection.ts';
import { BREAKAGE_TABS, type BreakageTab } from '../../state/settings.ts';
import { selectSort } from '../../state/table-sort.ts';
import { entryCount, formatDate } from '../../text/format.ts';
import { escapeMarkdown, toParagraphs } from '../../text/table-text.ts';
import { sortRows } from '../../text/text-columns.ts';
import { CrateFilter } from '../../ui/controls/filters.tsx';
import { NoRows } from '../../ui/controls/no-rows.tsx';
import { MoreRequirements, MustHave } from '../../ui/controls/requirement-chips.tsx';
import { ExportButtons } from '../../ui/export.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { CRATE_COLUMN_ID } from '../../ui/table/crate-column.tsx';
import { columnsToMarkdown } from '../../ui/table/markdown.ts';
import { SortableTable } from '../../ui/table/sortable-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { factsSheet } from './facts-table.tsx';
import { footprintSheet } from './footprint-table.tsx';
import { probeSheet } from './probe-matrix.tsx';
import type { Sheet } from './sheet.ts';
import '../../ui/table/figures.css';
import '../../ui/trials/trials.css';
import './breakage.css';

const TAB_LABELS: Record<BreakageTab, string> = {
  behaviour: 'Behaviour',
  footprint: 'Footprint',
  facts: 'Facts',
};

const COMMON: readonly Requirement[] = [
  'serde',
  'survives_damage',
  'added_field',
  'no_std',
  'no_alloc',
];

function SheetCard({ sheet, run }: { sheet: Sheet; run: RunHeader }): JSX.Element {
  const { settings, choose } = useStore();
  const { title, columns, firstSort = { column: CRATE_COLUMN_ID, descending: false } } = sheet;
  const sort = selectSort(settings.value, 'featureSort', columns, firstSort);
  const found = sheet.rows.filter((row) => passesFilters(row, settings.value));
  const rows = sortRows(found, columns, sort.value);
  const markdown = (): string =>
    toParagraphs([
      escapeMarkdown(filtersSentence(settings.value) || ''),
      columnsToMarkdown(rows, columns),
      escapeMarkdown(sheet.lead),
      ...sheet.notes.map(([term, meaning]) => escapeMarkdown(`${term}: ${meaning}`)),
    ]);
  return (
    <section class="card figures breakage" aria-label={title}>
      <div class="card-head">
        <div class="card-title">
          <h2>{title}</h2>
          <span class="hint">{entryCount(found.length, sheet.rows.length)}</span>
        </div>
        <CrateFilter />
        <ExportButtons
          fileStem={`wirerate-${sheet.fileStem}-${run.id}`}
          csv={() => sheet.csv(rows)}
          markdown={markdown}
        />
      </div>
      <Notices texts={[sort.notice]} />
      {found.length === 0 ? (
        <NoRows rows={sheet.rows} />
      ) : (
        <SortableTable
          label={title}
          columns={columns}
          rows={rows}
          keyOf={({ key }) => key}
          sort={sort.value}
          onSort={(next) => choose(sort.changeTo(next))}
          detailOf={sheet.detailOf}
        />
      )}
      <div class="hint table-notes">
        {sheet.notes.map(([term, meaning]) => (
          <p key={term}>
            <b>{term}:</b> {meaning}
          </p>
        ))}
      </div>
    </section>
  );
}

function NotTried({ run }: { run: RunHeader }): JSX.Element {
  const { defaultRun } = useStore().index;
  return (
    <p class="empty">
      This was not tried for the crate versions of this run.{' '}
      {defaultRun.trialsFile && defaultRun.id !== run.id && (
        <ViewLink to={{ run: defaultRun.id }}>
          Use the run of {formatDate(defaultRun.date)}
        </ViewLink>
      )}
    </p>
  );
}

export function Breakage({ run }: { run: RunHeader }): JSX.Element {
  const store = useStore();
  const { breakageTab: current, featureSort } = store.settings.value;
  function sheetOf(trials: Trials | undefined): Sheet | undefined {
    if (current === 'facts') return factsSheet(run, featureSort?.column);
    return trials && (current === 'footprint' ? footprintSheet : probeSheet)(run, trials, store);
  }
  const loaded = current === 'facts' ? ready(undefined) : loadTrials(run, store.resources);
  return (
    <>
      <h1>Will it break?</h1>
      <nav class="results-tabs" aria-label="Kinds of trial">
        {BREAKAGE_TABS.map((breakageTab) => (
          <ViewLink
            key={breakageTab}
            to={{ breakageTab, featureSort: null, openRow: null, openTest: null }}
            isCurrent={breakageTab === current}
          >
            {TAB_LABELS[breakageTab]}
          </ViewLink>
        ))}
      </nav>
      <WhenLoaded loaded={loaded} what="the trials">
        {(trials) => {
          const sheet = sheetOf(trials);
          if (!sheet) return <NotTried run={run} />;
          return (
            <>
              <p class="breakage-lead">{sheet.lead}</p>
              <section class="results-toolbar" aria-label="Settings">
                <MustHave offered={COMMON} />
                <MoreRequirements run={run} common={COMMON} />
              </section>
              <SheetCard sheet={sheet} run={run} />
            </>
          );
        }}
      </WhenLoaded>
      <RunDetails run={run} />
    </>
  );
}
