// One probe's result in words: short for a cell, and in full with its evidence.
import type { JSX } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import type { CrateFacts } from '../../run/crate-facts.ts';
import { RUNNER_HARNESS } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { FAMILY_LABELS, TESTS, type Outcome, type TestId } from '../../run/probes.ts';
import type { ProbeResult } from '../../run/schema.ts';
import type { Trials } from '../../run/trials.ts';
import { formatCount, formatPlain } from '../../text/format.ts';

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  ok: 'Damaged input gave an error or a value; anything else was read as it was sent.',
  error: 'The message was refused, with an error.',
  memory: 'It asked for a heap out of all proportion to the input.',
  panic: 'The thread panicked.',
  hang: 'It did not finish in time.',
  abort: 'The whole process died.',
  wrong: 'It returned another value than was sent, with no error.',
};

export const testName = (test: TestId): string =>
  `${FAMILY_LABELS[TESTS[test].family]}: ${TESTS[test].label}`;

/** What softens a failure. */
export function qualifierOf({ needsRecursiveType, setting }: ProbeResult): string {
  if (needsRecursiveType) return 'if recursive';
  return setting?.outcome === 'ok' ? 'avoidable' : '';
}

export const outcomeWord = ({ outcome }: ProbeResult): string =>
  outcome === 'skipped' ? 'n/a' : outcome;

export function OutcomeWords({ result }: { result: ProbeResult }): JSX.Element {
  const qualifier = qualifierOf(result);
  return (
    <span class={`outcome-word is-${result.needsRecursiveType ? 'conditional' : result.outcome}`}>
      {outcomeWord(result)} {qualifier && <small>{qualifier}</small>}
    </span>
  );
}

function whatHappened({ outcome, tried, failed, detail, needsRecursiveType }: ProbeResult): string {
  if (outcome === 'skipped') return `Not tried. ${detail ?? ''}`;
  const inputs = formatCount(tried, 'input');
  if (outcome === 'ok')
    return `None of ${inputs} made it fail. That is evidence, not proof. ${detail ?? ''}`;
  return [
    failed === undefined
      ? `It failed within ${inputs}.`
      : `${formatPlain(failed)} of ${inputs} failed.`,
    `At worst: ${OUTCOME_MEANINGS[outcome]}`,
    needsRecursiveType && 'That took a recursive type; ordinary messages passed.',
  ]
    .filter(Boolean)
    .join(' ');
}

function inputText({ hex, bytes, dataset }: NonNullable<ProbeResult['input']>): JSX.Element {
  return (
    <>
      {formatCount(bytes, 'byte')}
      {dataset && `, read as “${factsOfDataset({ id: dataset, generator: RUNNER_HARNESS }).label}”`}
      {hex && (
        <code>
          {hex.replace(/..(?!$)/g, '$& ')}
          {hex.length < 2 * bytes && ' …'}
        </code>
      )}
    </>
  );
}

interface Props {
  result: ProbeResult;
  trials: Trials;
  facts: CrateFacts | undefined;
}

export function ProbeEvidence({ result, trials, facts }: Props): JSX.Element {
  const { test, outcome, detail, using, input, setting } = result;
  const { family } = TESTS[test];
  const promise =
    family !== 'attributes' && facts?.promises?.[family === 'damage' ? 'damage' : 'change'];
  const hasFailed = outcome !== 'ok' && outcome !== 'skipped';
  const lines = {
    Tried: trials.probes?.tests.find(({ id }) => id === test)?.tried,
    Using: using && <code>{using}</code>,
    Result: (
      <>
        {whatHappened(result)}
        {hasFailed && detail && <code>{detail}</code>}
      </>
    ),
    'Smallest input': input && inputText(input),
    Setting: setting && (
      <>
        With this, {formatCount(setting.tried, 'input')} gave “{setting.outcome}”:
        <code>{setting.name}</code>
      </>
    ),
    Promised: promise && `${promise} (Model-labelled.)`,
  };
  return (
    <dl class="facts evidence">
      {Object.entries(lines).map(
        ([name, line]) =>
          line && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{line}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Says so where the trials are another run's. */
export const borrowedNote = ({ runId }: Trials, run: RunHeader): string =>
  runId === run.id
    ? ''
    : `These are from run ${runId}, for the crate versions that both runs share.`;
