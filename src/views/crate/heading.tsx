import type { JSX } from 'preact';
import type { CrateFacts } from '../../results/crate-facts.ts';
import type { ListedEntry } from '../../results/traits.ts';
import { docsUrl } from '../../ui/crate-name.tsx';

interface Props {
  entry: ListedEntry;
  facts?: CrateFacts;
}

export function Heading({ entry, facts }: Props): JSX.Element {
  const docs = docsUrl(entry);
  // A run repeats a note that holds for several wire forms.
  const notes = [...new Set(entry.notes)];
  const warnings = [
    ...(entry.traits?.warnings ?? []),
    ...(entry.needsTrust ? ['needs a trusted sender'] : []),
  ];
  return (
    <div class="answer">
      <h1>
        <b>{entry.name}</b> {entry.version}
      </h1>
      <p class="ways-on">
        {warnings.map((warning) => (
          <span key={warning} class="tag caution">
            {warning}
          </span>
        ))}
        {entry.crate !== entry.name && <span>From the crate {entry.crate}</span>}
        {docs ? <a href={docs}>docs.rs</a> : <span>The run did not record its version.</span>}
        {facts?.repository && <a href={facts.repository}>Repository</a>}
      </p>
      {facts?.caveat && <p>{facts.caveat}</p>}
      {notes.length > 0 && <p class="hint">Notes from the run: {notes.join(' ')}</p>}
    </div>
  );
}
