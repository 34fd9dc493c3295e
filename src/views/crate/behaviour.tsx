// How one crate broke when it was tried, and what it adds to a program.
import type { JSX } from 'preact';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOf } from '../../run/crate-facts.ts';
import { severityOf } from '../../run/probes.ts';
import type { Entry } from '../../run/schema.ts';
import { footprintOf, probesOf, type Trials } from '../../run/trials.ts';
import { sortBy } from '../../text/sorting.ts';
import {
  footprintKeys,
  footprintLabel,
  footprintNote,
  footprintText,
} from '../../ui/trials/footprint-text.ts';
import {
  borrowedNote,
  OutcomeWords,
  ProbeEvidence,
  testName,
} from '../../ui/trials/probe-result.tsx';

interface Props {
  run: RunHeader;
  entry: Entry;
  trials: Trials;
}

export function Behaviour({ run, entry, trials }: Props): JSX.Element | null {
  const [results, footprint] = [probesOf(trials, entry), footprintOf(trials, entry)];
  if (results.length === 0 && !footprint) return null;
  const tried = results.filter(({ outcome }) => outcome !== 'skipped');
  // A pass has a setting only if that is a risk.
  const failures = sortBy(
    tried.filter(({ outcome, setting }) => outcome !== 'ok' || setting),
    severityOf,
    true,
  );
  return (
    <details class="card card-fold" aria-label="Will it break?">
      <summary>
        <h2>Will it break?</h2>
        <span class="hint">
          Each test that it fails, and its footprint. {borrowedNote(trials, run)}
        </span>
      </summary>
      {failures.map((result) => (
        <details key={`${result.test} ${result.wire}`} class="failure-fold">
          <summary>
            <OutcomeWords result={result} /> {testName(result.test)}
            {result.wire && ` (${result.wire})`}
          </summary>
          <ProbeEvidence result={result} trials={trials} facts={factsOf(entry, run.date)} />
        </details>
      ))}
      {footprint && (
        <dl class="crate-facts footnote">
          {footprintKeys([footprint]).map((key) => (
            <div key={key}>
              <dt>{footprintLabel(key)}</dt>
              <dd>
                <b>{footprintText(footprint, key)}</b>
              </dd>
              {footprintNote(footprint, key) && (
                <dd class="hint">{footprintNote(footprint, key)}</dd>
              )}
            </div>
          ))}
        </dl>
      )}
    </details>
  );
}
