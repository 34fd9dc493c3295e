// Opens the files that were given, and for each that does not open says why, or asks how to read it.
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { visibleText } from '../../run/visible-text.ts';
import { sitePath } from '../../state/address.ts';
import { workOnPasted } from '../../state/local/pasted.ts';
import type { Store } from '../../state/store.ts';
import { useStore } from '../../ui/use-store.ts';
import { bringIntoView } from './failure.tsx';
import { inputOf, sortGiven, type Given } from './given-files.ts';
import { refusalOf, startOn } from './messages-status.tsx';
import { NamesForm } from './names-panel.tsx';
import type { Give } from './open-status.ts';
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

export async function openOrExplain(
  files: readonly File[],
  entries: readonly (FileSystemEntry | null)[],
  store: Store,
  give: Give,
): Promise<JSX.Element> {
  // Messages that were given earlier must not take the page from these files.
  if (!workOnPasted.value?.runId) await workOnPasted.value?.stop();
  const given = await sortGiven(files, entries).catch(() => ({ others: files }) as Given);
  if (given.link) location.assign(sitePath() + given.link);
  const failures: string[] = [];
  const questions: JSX.Element[] = [];
  for (const file of given.others) {
    const refusal = await openFile(file, store).catch((error: Error): Refusal => ({
      reason: error.message,
    }));
    if (!refusal) continue;
    const { reason, choices, mayBeMessages } = refusal;
    // Their reader knows more of what it is instead, such as CSV or a log with text before each.
    if (mayBeMessages && files.length === 1) return startOn(inputOf(file), store, give);
    if (choices) questions.push(<NamesQuestion key={file} file={file} {...refusal} />);
    else
      failures.push(
        reason.startsWith(file.name) ? reason : `${file.name} cannot be used.\n${reason}`,
      );
  }
  const named = files.map((file) => ({ file, name: file.name }));
  return (
    <>
      {failures.length > 0 && (await refusalOf(failures.join('\n'), named, give))}
      {questions}
      {given.messages && startOn(given.messages, store, give)}
    </>
  );
}
