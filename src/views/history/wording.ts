import { findLocalRun } from '../../state/local/local-runs.ts';
import type { Resources } from '../../state/resources.ts';
import { sentAs } from '../../ranking/wording.ts';
import type { Unit } from '../../run/schema.ts';
import { formatCount, formatList, formatNumber, type Scale } from '../../text/format.ts';
import { labelOf, type ChangeKind, type HistoryPoint, type RunChange } from './lines.ts';
import type { Plot, Subject } from './subject.ts';

const MOST_NAMED = 3;
const NOT_RECORDED = 'not recorded';

export const CHANGE_TITLES: Record<ChangeKind, string> = {
  harness: 'Harness',
  cpu: 'CPU',
  data: 'Data set',
  compiler: 'Compiler',
};

/** A nightly's date tells it from the next; a commit hash says nothing to a reader. */
const shortCompiler = (compiler: string): string =>
  compiler.replace(/^rustc /, '').replace(/\([\da-f]{7,} /, '(');

export const shortVersion = (version: string): string => version.replace(/\+.*/, '');

export function shortName(kind: ChangeKind, name: string | undefined): string {
  if (name === undefined) return NOT_RECORDED;
  return kind === 'compiler' ? shortCompiler(name) : name;
}

export const changeText = ({ kind, from, to }: RunChange): string =>
  `${CHANGE_TITLES[kind]}: ${shortName(kind, from)} → ${shortName(kind, to)}`;

export const versionText = ({ version, formerVersion }: HistoryPoint): string =>
  [formerVersion, version].flatMap((each) => (each ? shortVersion(each) : [])).join(' → ');

/** Sizes and counts are exact, and move by little. */
export const figureText = ({ perMessage }: HistoryPoint, unit: Unit, { factor }: Scale): string =>
  formatNumber(perMessage / factor, unit === 'ns' ? 3 : 4);

/** "µs per update". */
export function unitText({ dataset }: Subject, { scale, steps }: Plot): string {
  const isCounted = steps.some(({ run }) => run.messages !== undefined);
  return `${scale.label} per ${isCounted ? dataset.noun : 'batch'}`.trim();
}

/** "Logs, in batches; µs per log; lower is better". */
export function settingsText(subject: Subject, plot: Plot): string {
  const { dataset, batch, measure } = subject;
  return `${dataset.label}, ${sentAs(batch)}; ${unitText(subject, plot)}; ${measure.better} is better`;
}

export const MARK_KEYS = [
  '◇ The crate’s version changed',
  '▴ The compiler changed',
  '┆ The CPU, harness or data set changed',
];

export const JOINING_NOTE =
  'Lines join only runs of the same harness, build profile, machine and data set revision. A run that did not record them stands alone, unless it is stated to be from the same machine. A step between points that are not joined may have nothing to do with the crate.';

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
    repeats.length > 0 &&
      `The same run under two names is drawn once: ${fewOf(repeats.map(({ id, sameAs }) => `${nameOf(id)} is ${nameOf(sameAs)}`))}.`,
    uncounted.length > 0 &&
      `The number of messages is not recorded in ${fewOf(uncounted)}, so a batch counts as one.`,
    otherUnitLines.length > 0 &&
      `Left out for being in another unit: ${fewOf(otherUnitLines.map(labelOf))}.`,
  ].filter((note) => note !== false);
}
