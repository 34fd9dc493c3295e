// A crate's labelled facts as lines of a list.
import { FACT_LABELS, lastReleaseOf, TRIED_FACTS } from '../../run/crate-facts.ts';
import type { CrateFacts, YesNoFact } from '../../run/facts-schema.ts';
import { FORMAT_LABELS } from '../../run/traits.ts';
import { formatDate } from '../../text/format.ts';

export const UNKNOWN = 'Unknown';

export interface FactLine {
  label: string;
  meaning?: string;
  value: string;
}

/** `wasTried` leaves out the labels that the probes and the footprint answer better. */
export function factLines(facts: CrateFacts | undefined, wasTried: boolean): FactLine[] {
  const released = lastReleaseOf(facts);
  const labelled = (Object.keys(FACT_LABELS) as YesNoFact[]).filter(
    (id) => !wasTried || !TRIED_FACTS.includes(id),
  );
  const yesOrNo = (fact?: boolean | null): string =>
    typeof fact !== 'boolean' ? UNKNOWN : fact ? 'Yes' : 'No';
  return [
    { label: 'Last release', value: released ? formatDate(released) : UNKNOWN },
    { label: 'Wire format', value: facts?.format ? FORMAT_LABELS[facts.format] : UNKNOWN },
    { label: 'Licence', value: facts?.licence ?? UNKNOWN },
    ...labelled.map((id) => ({ ...FACT_LABELS[id], value: yesOrNo(facts?.[id]) })),
  ];
}
