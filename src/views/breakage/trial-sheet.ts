// What each of the view's three tables supplies.
import type { ComponentChildren } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOf } from '../../run/crate-facts.ts';
import type { CrateFacts } from '../../run/facts-schema.ts';
import { identifier, type RowIdentity } from '../../run/rows.ts';
import type { Row } from '../../run/schema.ts';
import { sortBy, type Sort } from '../../text/sorting.ts';
import type { Column } from '../../ui/table/columns.ts';

export interface CrateRow extends RowIdentity {
  facts: CrateFacts | undefined;
}

export interface Sheet {
  /** The page's answer. */
  heading: string;
  title: string;
  fileStem: string;
  lead: string;
  rows: CrateRow[];
  columns: Column<CrateRow>[];
  /** By name, without it. */
  firstSort?: Sort;
  csv: (rows: readonly CrateRow[]) => string;
  notes: (readonly [term: string, meaning: string])[];
  detailOf?: (row: CrateRow) => ComponentChildren;
}

/** A row for each entry, and one for each other wire form in `forms`. */
export function entryRowsOf(
  { entries, date }: RunHeader,
  forms: readonly Pick<Row, 'entry' | 'wire'>[] = [],
): CrateRow[] {
  const all = [...entries.map(({ name }) => ({ entry: name })), ...forms].map(identifier(entries));
  const rows = [...new Map(all.map((row) => [row.key, row])).values()];
  return sortBy(rows, ({ name }) => name).map((row) => ({
    ...row,
    facts: factsOf(row.entry, date),
  }));
}
