// What is said about each crate, and was not tried.
import type { RunHeader } from '../../run/catalogue.ts';
import {
  FACT_LABELS,
  lastReleaseOf,
  MODEL_LABELLED,
  RELEASES_CHECKED,
  TRIED_FACTS,
} from '../../run/crate-facts.ts';
import type { CrateFacts, YesNoFact } from '../../run/facts-schema.ts';
import { FORMAT_LABELS } from '../../run/traits.ts';
import { formatDate } from '../../text/format.ts';
import { toCsv, type CsvCell } from '../../text/table-text.ts';
import { crateColumn } from '../../ui/table/crate-column.tsx';
import type { Column } from '../../ui/table/columns.ts';
import { entryRowsOf, type CrateRow, type Sheet } from './trial-sheet.ts';

const UNKNOWN = 'unknown';

/** Facts for which yes counts against a crate. */
const DRAWBACKS: readonly YesNoFact[] = ['needsSchema', 'needsNightly', 'unsound'];

function textColumn(
  id: string,
  header: string,
  read: (facts: CrateFacts) => string | null,
): Column<CrateRow> {
  const valueOf = ({ facts }: CrateRow): string | undefined => (facts && read(facts)) ?? undefined;
  return {
    id,
    header,
    sortValue: valueOf,
    text: (row) => valueOf(row) ?? UNKNOWN,
    cell: (row) => valueOf(row) ?? <i class="hint">{UNKNOWN}</i>,
  };
}

function factColumn(fact: YesNoFact): Column<CrateRow> {
  const column = textColumn(fact, FACT_LABELS[fact].label, (facts) =>
    facts[fact] === null ? null : facts[fact] ? 'yes' : 'no',
  );
  const yes = <b class={DRAWBACKS.includes(fact) ? 'caution' : undefined}>yes</b>;
  return {
    ...column,
    class: 'yes-no',
    descendingFirst: true,
    cell: (row) => (row.facts?.[fact] ? yes : column.cell?.(row)),
  };
}

const FACTS = Object.keys(FACT_LABELS) as YesNoFact[];
/** The released columns keep their places. */
const CSV_FACTS = [
  ...FACTS.filter((fact) => fact !== 'stableFormat' && fact !== 'standard'),
  'stableFormat' as const,
];

const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** An unknown fact is empty. */
function factsCsv(rows: readonly CrateRow[], run: RunHeader): string {
  const facts = (['format', 'licence', ...CSV_FACTS] as const).map(
    (fact) =>
      [snakeCase(fact), (row: CrateRow): CsvCell => row.facts?.[fact] ?? undefined] as const,
  );
  return toCsv(rows, {
    run: () => run.id,
    entry: ({ entry }) => entry.name,
    version: ({ entry }) => entry.version,
    basis: () => 'model-labelled',
    ...Object.fromEntries(facts),
    last_release: (row) => lastReleaseOf(row.facts),
    standard: (row) => row.facts?.standard ?? undefined,
  });
}

/** `sortedBy` keeps a label that a trial replaces, where a link sorts by it. */
export function factsSheet(run: RunHeader, sortedBy: string | undefined): Sheet {
  const facts = FACTS.filter(
    (fact) => !run.trialsFile || !TRIED_FACTS.includes(fact) || fact === sortedBy,
  );
  return {
    heading: 'What each crate offers',
    title: 'Feature matrix',
    fileStem: 'features',
    lead: `${MODEL_LABELLED} Release dates are the registry’s, as of ${formatDate(RELEASES_CHECKED)}. A crate’s name leads to its sources.`,
    rows: entryRowsOf(run),
    columns: [
      crateColumn(),
      textColumn('format', 'Wire format', ({ format }) => format && FORMAT_LABELS[format]),
      textColumn('released', 'Last release', (known) => lastReleaseOf(known) ?? null),
      ...facts.map(factColumn),
      { ...textColumn('licence', 'Licence', ({ licence }) => licence), class: 'licence' },
    ],
    csv: (rows) => factsCsv(rows, run),
    notes: [
      ['yes !', 'It counts against a crate.'],
      ...facts.map((fact) => [FACT_LABELS[fact].label, FACT_LABELS[fact].meaning] as const),
    ],
  };
}
