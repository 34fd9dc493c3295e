import type { RowIdentity } from '../../../model/contenders.ts';
import type { CrateFacts, YesNoFact } from '../../../results/crate-facts.ts';
import { FORMAT_LABELS } from '../../../results/traits.ts';
import type { Column } from '../../../ui/columns.ts';
import { FACT_LABELS } from '../../../ui/fact-labels.ts';
import { crateColumn } from '../crate-column.tsx';

export interface FeatureRow extends RowIdentity {
  facts: CrateFacts | undefined;
}

const UNKNOWN = 'unknown';

/** Facts for which yes counts against a crate. */
const DRAWBACKS: readonly YesNoFact[] = ['needsSchema', 'needsNightly', 'unsound'];

function textColumn(
  id: string,
  header: string,
  read: (facts: CrateFacts) => string | null,
): Column<FeatureRow> {
  const valueOf = ({ facts }: FeatureRow): string | undefined =>
    (facts && read(facts)) ?? undefined;
  return {
    id,
    header,
    sortValue: valueOf,
    text: (row) => valueOf(row) ?? UNKNOWN,
    cell: (row) => valueOf(row) ?? <i class="hint">{UNKNOWN}</i>,
  };
}

function factColumn(fact: YesNoFact): Column<FeatureRow> {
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

export const FEATURE_COLUMNS: Column<FeatureRow>[] = [
  crateColumn(),
  textColumn('format', 'Wire format', ({ format }) => format && FORMAT_LABELS[format]),
  ...(Object.keys(FACT_LABELS) as YesNoFact[]).map(factColumn),
  { ...textColumn('licence', 'Licence', ({ licence }) => licence), class: 'licence' },
];
