// How a run is named in lists.
import type { RunListing } from '../run/catalogue.ts';
import { groupBy } from '../run/group-by.ts';
import { formatDate } from './format.ts';

/** "EPYC 7763" for "AMD EPYC 7763 64-Core Processor". */
export const shortCpuName = (cpu: string): string =>
  cpu
    .replace(/\((R|TM)\)|@.*|\b(AMD|Intel|CPU|Processor|\d+-Core)\b/gi, '')
    .replace(/\s+/g, ' ')
    .trim() || cpu;

function labelOf({ id, date, cpu, profile, coverage, own }: RunListing): string {
  const idBeyondDate = id.replace(/^\d{4}-\d\d?-\d\d?([_-][\d-]*\d)?-?/, '');
  const what = cpu ? shortCpuName(cpu) : idBeyondDate || 'CPU not recorded';
  return [own, formatDate(date), what, profile, coverage !== 'full' && coverage]
    .filter(Boolean)
    .join(' · ');
}

/** A label for each run, by id. Runs that would read the same are told apart by their ids. */
export function runLabels(runs: readonly RunListing[]): Map<string, string> {
  return new Map(
    [...groupBy(runs, labelOf)].flatMap(([label, alike]) =>
      alike.map(({ id }) => [id, alike.length > 1 ? `${label} · ${id}` : label] as const),
    ),
  );
}
