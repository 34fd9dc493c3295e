import { findLocalRun } from '../../state/local/local-runs.ts';
import { valueOf, type Resources } from '../../state/resources.ts';
import { selectRun } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import { sentAs } from '../../ranking/wording.ts';
import { formatCount, formatList } from '../../text/format.ts';
import { labelOf, type ChangeKind, type HistoryPoint, type RunChange } from './lines.ts';
import type { Plot, Subject } from './subject.ts';

const MOST_NAMED = 3;

const CHANGE_TITLES: Record<ChangeKind, string> = {
  harness: 'Harness',
  cpu: 'CPU',
  data: 'Data set',
  compiler: 'Compiler',
};

/** A nightly's date tells it from the next; a commit hash says nothing to a reader. */
export const changeText = ({ kind, to = 'not recorded' }: RunChange): string =>
  `${CHANGE_TITLES[kind]}: ${to.replace(/^rustc /, '').replace(/\([\da-f]{7,} /, '(')}`;

const shortVersion = (version: string): string => version.replace(/\+.*/, '');

export const versionText = ({ version, formerVersion }: HistoryPoint): string =>
  [formerVersion, version].flatMap((each) => (each ? shortVersion(each) : [])).join(' → ');

/** "per update". */
export function perText({ dataset }: Subject, { steps }: Plot): string {
  return `per ${steps.some(({ run }) => run.messages !== undefined) ? dataset.noun : 'batch'}`;
}

/** "Request logs, in one batch; lower is better". */
export const subjectText = ({ dataset, batch, measure }: Subject): string =>
  `${dataset.label}, ${sentAs(batch)}; ${measure.better} is better`;

function fewOf(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return formatList(more > 0 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}

export function undatedNote(names: readonly string[]): string {
  const verb = names.length === 1 ? 'is' : 'are';
  return `${formatCount(names.length, 'undated run')} ${verb} left out: ${fewOf(names)}. A date in a file’s name, as in 2025-06-26.json, dates its run.`;
}

export function plotNotes(
  { repeats, steps, otherUnitLines }: Plot,
  resources: Resources,
): string[] {
  const nameOf = (id: string): string => findLocalRun(id, resources)?.label ?? id;
  const uncounted = steps
    .filter(({ run }) => run.messages === undefined)
    .map(({ run }) => nameOf(run.id));
  return [
    '◇ marks a new version. Lines join only runs of the same harness, build profile, machine and data, so a step between points that are not joined may have nothing to do with the crate.',
    repeats.length > 0 &&
      `The same run under two names is drawn once: ${fewOf(repeats.map(({ id, sameAs }) => `${nameOf(id)} is ${nameOf(sameAs)}`))}.`,
    uncounted.length > 0 &&
      `The number of messages is not recorded in ${fewOf(uncounted)}, so a batch counts as one.`,
    otherUnitLines.length > 0 &&
      `Left out for being in another unit: ${fewOf(otherUnitLines.map(labelOf))}.`,
  ].filter((note) => note !== false);
}

/** A credit is in its run's own file, so a long history is not fetched for a caption's sake. */
const MOST_RUNS_NAMED = 12;

export function sourceOf({ steps }: Plot, { index, resources }: Store): string {
  const count = formatCount(steps.length, 'run');
  if (steps.length > MOST_RUNS_NAMED) {
    const [first, last] = [steps[0], steps.at(-1)].map((step) => step?.run.id);
    return `${count}, from ${first} to ${last}. Each run’s page says who measured it.`;
  }
  const credited = steps.map(({ run: { id } }) => {
    const { name = id, source } = valueOf(selectRun(id, index, resources))?.value ?? {};
    return source ? `${name} (measured by ${source.credit})` : name;
  });
  return `${count}: ${formatList(credited)}.`;
}
