// Crates against tests. A cell opens to its evidence.
import type { JSX } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import { groupBy } from '../../run/group-by.ts';
import {
  crashIn,
  FAMILY_LABELS,
  passes,
  severityOf,
  TEST_IDS,
  TESTS,
  type TestId,
} from '../../run/probes.ts';
import { nameWithVersion, rowKey } from '../../run/rows.ts';
import type { ProbeResult } from '../../run/schema.ts';
import type { Trials } from '../../run/trials.ts';
import type { Store } from '../../state/store.ts';
import { formatCount, formatDate } from '../../text/format.ts';
import { toCsv } from '../../text/table-text.ts';
import type { Column } from '../../ui/table/columns.ts';
import { crateColumn } from '../../ui/table/crate-column.tsx';
import {
  borrowedNote,
  OUTCOME_MEANINGS,
  outcomeWord,
  OutcomeWords,
  ProbeEvidence,
  QUALIFIER_MEANINGS,
  qualifierOf,
  testName,
} from '../../ui/trials/probe-result.tsx';
import { entryRowsOf, type CrateRow, type Sheet } from './trial-sheet.ts';

const NOT_TRIED = 'not tried';

export function probeSheet(run: RunHeader, trials: Trials, store: Store): Sheet | undefined {
  const { probes } = trials;
  if (!probes) return undefined;
  const { openRow, openTest } = store.settings.value;
  const results = new Map(probes.results.map((it) => [`${it.test} ${rowKey(it)}`, it]));
  const tests = TEST_IDS.filter((id) => probes.results.some(({ test }) => test === id));
  const resultOf = ({ key }: CrateRow, test: string | null): ProbeResult | undefined =>
    results.get(`${test} ${key}`);

  function cell(row: CrateRow, test: TestId): JSX.Element {
    const result = resultOf(row, test);
    if (!result) return <small>{NOT_TRIED}</small>;
    const isOpen = row.key === openRow && test === openTest;
    const toggle = (): void =>
      store.choose(
        isOpen ? { openRow: null, openTest: null } : { openRow: row.key, openTest: test },
      );
    return (
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        <OutcomeWords result={result} />
      </button>
    );
  }

  const testColumn = (test: TestId): Column<CrateRow> => ({
    id: test,
    group: FAMILY_LABELS[TESTS[test].family],
    header: TESTS[test].label,
    class: 'probe',
    descendingFirst: true,
    sortValue(row) {
      const result = resultOf(row, test);
      return result && severityOf(result);
    },
    text(row) {
      const result = resultOf(row, test);
      return result ? `${outcomeWord(result)} ${qualifierOf(result)}`.trim() : NOT_TRIED;
    },
    cell: (row) => cell(row, test),
  });

  const tried = [...groupBy(probes.results, rowKey).values()].filter(
    (own) => passes(own, 'damage') !== undefined,
  );
  const crashed = tried.filter((own) => crashIn(own));

  return {
    heading:
      tried.length > 0
        ? `Damaged input crashed or hung ${crashed.length} of the ${formatCount(tried.length, 'entry', 'entries')} tried`
        : 'Will it break?',
    title: 'Behaviour',
    fileStem: 'breakage',
    lead: `That leaves out failures that take a recursive type. Each crate was used as its docs say. Open a cell for the evidence, and for what the crate promises. ${borrowedNote(trials, run)}`,
    rows: entryRowsOf(run, probes.results),
    columns: [crateColumn(), ...tests.map(testColumn)],
    csv: (rows) =>
      toCsv(
        rows.flatMap((row) => tests.flatMap((test) => resultOf(row, test) ?? [])),
        {
          run: () => trials.runId,
          entry: ({ entry }) => entry,
          version: ({ version }) => version,
          test: ({ test }) => test,
          outcome: ({ outcome }) => outcome,
          tried: ({ tried }) => tried,
          wire: ({ wire }) => wire,
          needs_recursive_type: ({ needsRecursiveType }) => needsRecursiveType ?? false,
          setting: ({ setting }) => setting?.name,
          outcome_with_setting: ({ setting }) => setting?.outcome,
        },
      ),
    notes: [
      ...Object.entries(OUTCOME_MEANINGS),
      ...Object.entries(QUALIFIER_MEANINGS),
      ['n/a', 'The crate cannot take part. The cell says why.'],
      ['Method', `${probes.method} Tried on ${formatDate(probes.date)}.`],
    ],
    detailOf(row) {
      const result = row.key === openRow && resultOf(row, openTest);
      return (
        result && (
          <div class="row-detail">
            <h3>
              {nameWithVersion(row)} · {testName(result.test)}
            </h3>
            <ProbeEvidence result={result} trials={trials} facts={row.facts} />
          </div>
        )
      );
    },
  };
}
