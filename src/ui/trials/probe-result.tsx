// One probe's result in words: short for a cell, and in full with its evidence.
import type { JSX } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import type { CrateFacts } from '../../run/crate-facts.ts';
import { RUNNER_HARNESS } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { FAMILY_LABELS, hexOf, TESTS, type Outcome, type TestId } from '../../run/probes.ts';
import type { ProbeResult } from '../../run/schema.ts';
import type { Trials } from '../../run/trials.ts';
import { formatCount, formatPlain } from '../../text/format.ts';
import { CopyButton } from '../copy-button.tsx';
import { download } from '../export.tsx';
import { useStore } from '../use-store.ts';

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  ok: 'Damaged input gave an error or a value; a value had one encoding; anything else was read as it was sent.',
  ambiguous:
    'One value has more than one encoding, so equal values can differ in hash or signature.',
  error: 'The message was refused, with an error.',
  memory: 'It asked for a heap out of all proportion to the input.',
  panic: 'The thread panicked.',
  hang: 'It did not finish in time.',
  abort: 'The whole process died.',
  wrong: 'It returned another value than was sent, with no error.',
};

export const testName = (test: TestId): string =>
  `${FAMILY_LABELS[TESTS[test].family]}: ${TESTS[test].label}`;

export const QUALIFIER_MEANINGS = {
  avoidable: 'A guard that the crate offers made it pass, or turned a wrong value into an error.',
  'or wrong': 'The usual way around this error returned wrong values.',
  'by default': 'It failed with a common setting.',
  'if recursive':
    'It failed only with a recursive type. That raises no flag and fails no requirement.',
};

/** What a reader should know beside the outcome. */
export function qualifierOf({
  outcome,
  needsRecursiveType,
  setting,
}: ProbeResult): keyof typeof QUALIFIER_MEANINGS | '' {
  if (needsRecursiveType) return 'if recursive';
  if (!setting || setting.outcome === outcome) return '';
  if (outcome === 'ok') return 'by default';
  if (setting.outcome === 'wrong') return 'or wrong';
  const isCaught = outcome === 'wrong' && setting.outcome === 'error';
  return setting.outcome === 'ok' || isCaught ? 'avoidable' : '';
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

const SHOWN_BYTES = 128;

function InputText({
  result,
  input,
}: {
  result: ProbeResult;
  input: NonNullable<ProbeResult['input']>;
}): JSX.Element {
  const { bytes, dataset } = input;
  const hex = hexOf(input);
  const shown = hex.slice(0, 2 * SHOWN_BYTES);
  const isWhole = hex.length === 2 * bytes;
  const { isStatic } = useStore();
  function save(): void {
    const content = Uint8Array.from({ length: bytes }, (_, at) =>
      parseInt(hex.slice(2 * at, 2 * at + 2), 16),
    );
    download(`${result.entry}-${result.test}.bin`, new Blob([content]));
  }
  return (
    <>
      {formatCount(bytes, 'byte')}
      {dataset && `, read as “${factsOfDataset({ id: dataset, generator: RUNNER_HARNESS }).label}”`}
      . {!isWhole && 'This run kept only its start.'}
      {shown && (
        <code>
          {shown.replace(/..(?!$)/g, '$& ')}
          {shown.length < 2 * bytes && ' …'}
        </code>
      )}
      {isWhole && !isStatic && (
        <div class="input-actions">
          <button type="button" class="button" onClick={save}>
            Save as a file
          </button>
          <CopyButton label="Copy as hex" what="Input" text={() => hex} />
        </div>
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
    family === 'damage'
      ? facts?.promises?.damage
      : (family === 'added_field' || family === 'added_variant') && facts?.promises?.change;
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
    'Smallest input': input && <InputText result={result} input={input} />,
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
