import type { JSX } from 'preact';
import { MODEL_LABELLED, type CrateFacts } from '../../run/crate-facts.ts';
import type { ListedEntry } from '../../run/traits.ts';
import { formatList } from '../../text/format.ts';
import { factLines, UNKNOWN } from '../../ui/crate/fact-lines.ts';

function KnownFacts({ entry, facts }: { entry: ListedEntry; facts: CrateFacts }): JSX.Element {
  const items = factLines(facts, !entry.traits?.unknown?.includes('added_field'));
  return (
    <>
      <dl class="crate-facts">
        {items.map(({ label, meaning, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value === UNKNOWN ? value : <b>{value}</b>}</dd>
            {meaning && value === 'Yes' && <dd class="hint">{meaning}</dd>}
          </div>
        ))}
      </dl>
      <p class="footnote">
        Checked against {facts.crate} {formatList([...new Set(facts.checked)])}.{' '}
        {!entry.version &&
          'Only what holds for each version that the run could have used is given. '}
        Sources:{' '}
        {facts.sources.map(({ label, url }, index) => (
          <span key={url}>
            {index > 0 && ', '}
            <a href={url}>{label}</a>
          </span>
        ))}
        .
      </p>
      <p class="hint footnote">{MODEL_LABELLED}</p>
    </>
  );
}

export function Facts({ entry, facts }: { entry: ListedEntry; facts?: CrateFacts }): JSX.Element {
  return (
    <section class="card" aria-label="Facts">
      <h2 class="card-head">Facts</h2>
      {facts ? (
        <KnownFacts entry={entry} facts={facts} />
      ) : (
        <p>No facts are recorded for this version of {entry.name}, so all are unknown.</p>
      )}
    </section>
  );
}
