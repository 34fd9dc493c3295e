// Opens the files that were given, and for each that does not open says why, or asks how to read it.
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { visibleText } from '../../run/visible-text.ts';
import type { Store } from '../../state/store.ts';
import { useStore } from '../../ui/use-store.ts';
import { Failure } from './failure.tsx';
import { NamesForm } from './names-panel.tsx';
import { openFile } from './read-files.ts';
import type { Refusal } from './reader-worker.ts';

function NamesQuestion({
  file,
  reason,
  choices = [],
}: Refusal & { file: File }): JSX.Element | null {
  const store = useStore();
  const group = useId();
  const [chosen, setChosen] = useState(choices[0]);
  const [isSettled, setSettled] = useState(false);
  if (isSettled) return null;

  async function read(pattern?: string): Promise<Refusal | undefined> {
    const refusal = await openFile(file, store, pattern);
    setSettled(!refusal);
    return refusal;
  }
  const question = `How should the names in ${visibleText(file.name)} be read?`;
  return (
    <section
      class="card stack names-panel names-question"
      aria-label={question}
      ref={bringIntoView}
    >
      <div class="card-head">
        <h2 class="card-title">{question}</h2>
        <button type="button" class="button" onClick={() => setSettled(true)}>
          Cancel
        </button>
      </div>
      <p role="alert">{visibleText(reason)}</p>
      {choices.length > 1 && (
        <div role="radiogroup" aria-label="Likely patterns">
          {choices.map((choice) => (
            <label key={choice.pattern}>
              <input
                type="radio"
                name={group}
                checked={choice === chosen}
                onChange={() => setChosen(choice)}
              />
              <code>{visibleText(choice.pattern)}</code>
            </label>
          ))}
        </div>
      )}
      <NamesForm key={chosen?.pattern} naming={chosen} action="Open" read={read} />
    </section>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export async function openOrExplain(files: readonly File[], store: Store): Promise<JSX.Element> {
  const failures: string[] = [];
  const questions: JSX.Element[] = [];
  for (const file of files) {
    const refusal = await openFile(file, store).catch((error: Error): Refusal => ({
      reason: error.message,
    }));
    if (!refusal) continue;
    const { reason, choices } = refusal;
    if (choices) questions.push(<NamesQuestion key={file} file={file} {...refusal} />);
    else
      failures.push(
        reason.startsWith(file.name) ? reason : `${file.name} cannot be used.\n${reason}`,
      );
  }
  return (
    <>
      {failures.length > 0 && <Failure text={failures.join('\n')} />}
      {questions}
    </>
  );
}
