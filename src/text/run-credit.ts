// How a run is credited in exports.

import { ESTIMATES_NOTE, hasEstimatedTimes, type RunHeader } from '../run/catalogue.ts';
import { formatDate } from './format.ts';
import { escapeMarkdown } from './table-text.ts';

/** One line that says where the figures come from. */
export function runCreditText({
  id,
  name = id,
  date,
  machine,
  source,
  harness,
}: RunHeader): string {
  if (hasEstimatedTimes(harness)) return `Run ${name}: ${formatDate(date)}. ${ESTIMATES_NOTE}`;
  const facts = [
    formatDate(date),
    machine.cpu ?? 'CPU not recorded',
    machine.compiler,
    machine.profile && `${machine.profile} profile`,
  ];
  return `Run ${name}: ${facts.filter(Boolean).join(', ')}.${source ? ` Measured by ${source.credit}.` : ''}`;
}

export function runCreditMarkdown(run: RunHeader): string {
  const text = escapeMarkdown(runCreditText(run));
  return run.source?.url ? `${text.slice(0, -1)} (<${new URL(run.source.url).href}>).` : text;
}
