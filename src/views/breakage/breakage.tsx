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
import { sortRows } from '../../text/text-columns.ts';
import { NoRows } from '../../ui/controls/no-rows.tsx';
import { MoreRequirements, MustHave } from '../../ui/controls/requirement-chips.tsx';
import { WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { CRATE_COLUMN_ID } from '../../ui/table/crate-column.tsx';
import { TableCard, tableMarkdown } from '../../ui/table/table-card.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { factsSheet } from './facts-table.tsx';
import { footprintSheet } from './footprint-table.tsx';
import { probeSheet } from './probe-matrix.tsx';
import type { Sheet } from './trial-sheet.ts';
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
  const settings = useStore().settings.value;
  const { title, columns, firstSort = { column: CRATE_COLUMN_ID, descending: false } } = sheet;
  const sort = selectSort(settings, 'featureSort', columns, firstSort);
  const found = sheet.rows.filter((row) => passesFilters(row, settings));
  const table = {
    title,
    hint: entryCount(found.length, sheet.rows.length),
    columns,
    rows: sortRows(found, columns, sort.value),
    sort,
    notes: sheet.notes.map(([term, meaning]) => `${term}: ${meaning}`),
  };
  return (
    <TableCard
      class="breakage"
      table={table}
      keyOf={({ key }) => key}
      hasSearch
      exports={{
        fileStem: `wirerate-${sheet.fileStem}-${run.id}`,
        csv: () => sheet.csv(table.rows),
        markdown: () =>
          tableMarkdown(
            { ...table, notes: [sheet.lead, ...table.notes] },
            filtersSentence(settings),
          ),
      }}
      emptiness={found.length === 0 && <NoRows rows={sheet.rows} />}
      detailOf={sheet.detailOf}
    />
  );
}

function NotTried({ run }: { run: RunHeader }): JSX.Element {
  const { defaultRun } = useStore().index;
  return (
    <div class="results-intro">
      <h1>This was not tried for the crate versions of this run.</h1>
      {defaultRun.trialsFile && defaultRun.id !== run.id && (
        <ViewLink to={{ run: defaultRun.id }}>
          Use the run of {formatDate(defaultRun.date)}
        </ViewLink>
      )}
    </div>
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
              <div class="results-intro">
                <h1>{sheet.heading}</h1>
                <p>{sheet.lead}</p>
              </div>
              <section class="results-toolbar must-have" aria-label="Settings">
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
