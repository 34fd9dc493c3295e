// Shows how a log's names were read, and takes a correction.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LocalRun, Naming } from '../../run/catalogue.ts';
import { visibleText } from '../../run/visible-text.ts';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import type { Refusal } from './reader-worker.ts';
import './open.css';

const swapped = (pattern: string): string =>
  pattern.replace(/\{crate\}|\{data\}/g, (mark) => (mark === '{crate}' ? '{data}' : '{crate}'));

interface FormProps {
  /** The reading to start from, if there is one. */
  naming?: Naming;
  action: string;
  /** An empty field gives no pattern, which leaves the names to the usual rule. */
  read: (pattern?: string) => Promise<Refusal | undefined>;
}

export function NamesForm({ naming, action, read }: FormProps): JSX.Element {
  const [pattern, setPattern] = useState(naming?.pattern ?? '');
  const [problem, setProblem] = useState<string>();
  const apply = (next: string): void =>
    void read(next.trim() || undefined).then(
      (refusal) => setProblem(refusal?.reason),
      (error: Error) => setProblem(error.message),
    );
  return (
    <>
      {naming && (
        <FixedTable
          label="Names as they are read"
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
      )}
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
        <button class="button">{action}</button>
        {naming?.pattern.includes('{data}') && (
          <button type="button" class="button" onClick={() => apply(swapped(naming.pattern))}>
            Swap crate and data set
          </button>
        )}
      </form>
      <p class="hint">
        {'{op}, {crate} and {data} stand for those parts of a name, and * for a part to ignore. '}
        For names with no operation, end with =serialize or =deserialize.
      </p>
      {problem && (
        <p class="notice failure" role="alert">
          {visibleText(problem)}
        </p>
      )}
    </>
  );
}

export function NamesPanel({ local, naming }: { local: LocalRun; naming: Naming }): JSX.Element {
  const store = useStore();
  const [first] = naming.examples;
  return (
    <details class="run-details names-panel">
      <summary>
        {first &&
          visibleText(
            `“${first.name}” was read as the crate ${first.entry} on the data set ${first.dataset}. `,
          )}
        Check or correct
      </summary>
      <div class="card stack">
        <NamesForm
          naming={naming}
          action="Read again"
          read={async (pattern) =>
            (await import('./read-files.ts')).readAgain(local, store, pattern)
          }
        />
      </div>
    </details>
  );
}
