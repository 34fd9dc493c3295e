// Shows how a log's names were read, and takes a correction.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LocalRun, Naming } from '../../run/catalogue.ts';
import { visibleText } from '../../run/visible-text.ts';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { useStore } from '../../ui/use-store.ts';

const swapped = (pattern: string): string =>
  pattern.replace(/\{crate\}|\{data\}/g, (mark) => (mark === '{crate}' ? '{data}' : '{crate}'));

export function NamesPanel({ local, naming }: { local: LocalRun; naming: Naming }): JSX.Element {
  const store = useStore();
  const [pattern, setPattern] = useState(naming.pattern);
  const [problem, setProblem] = useState('');
  const apply = (next: string): void =>
    void import('./read-files.ts')
      .then(({ readAgain }) => readAgain(local, next, store))
      .then(
        () => setProblem(''),
        (error: Error) => setProblem(error.message),
      );
  const [first] = naming.examples;
  return (
    <details class="run-details names-panel">
      <summary>
        {visibleText(
          `“${first?.name}” was read as the crate ${first?.entry} on the data set ${first?.dataset}. Check or correct`,
        )}
      </summary>
      <div class="card stack">
        <FixedTable
          label="Names as they were read"
          headers={['Name', 'Crate', 'Data set', 'Operation']}
        >
          {naming.examples.map(({ name, entry, dataset, measurement }) => (
            <tr key={name}>
              {[name, entry, dataset, measurement].map((text, column) => (
                <td key={column}>{visibleText(text)}</td>
              ))}
            </tr>
          ))}
        </FixedTable>
        <form
          class="card-head"
          onSubmit={(event) => {
            event.preventDefault();
            apply(pattern);
          }}
        >
          <label class="field">
            <span class="control-name">Pattern</span>
            <input
              class="input"
              value={pattern}
              spellcheck={false}
              onInput={({ currentTarget }) => setPattern(currentTarget.value)}
            />
          </label>
          <button class="button">Read again</button>
          {naming.pattern.includes('{data}') && (
            <button type="button" class="button" onClick={() => apply(swapped(naming.pattern))}>
              Swap crate and data set
            </button>
          )}
        </form>
        <p class="hint">
          {'{op}, {crate} and {data} stand for those parts of a name, and * for a part to ignore.'}
        </p>
        {problem && (
          <p class="notice failure" role="alert">
            {visibleText(problem)}
          </p>
        )}
      </div>
    </details>
  );
}
