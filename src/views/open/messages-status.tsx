// Starts the work on messages, and shows what stands in its way: a refusal, or a choice of lists.
import type { JSX } from 'preact';
import { visibleText } from '../../run/visible-text.ts';
import type { Store } from '../../state/store.ts';
import { useStore } from '../../ui/use-store.ts';
import { bringIntoView, Failure } from './failure.tsx';
import type { MessageInput } from './messages-worker.ts';
import { opening, PASTED_NAME, type Give } from './open-status.ts';
import { draft, PasteForm } from './paste-form.tsx';
import { rankMessages, type Obstacle } from './rank-messages.ts';
import { FirstWork } from './work-status.tsx';

/** "Your own" has the form already. */
function KeptText({ give }: { give: Give }): JSX.Element | null {
  return useStore().settings.value.view === 'own' ? null : <PasteForm give={give} />;
}

/** Text that was pasted stays, to be mended. */
export async function refusalOf(
  text: string,
  files: readonly { name: string; file: Blob }[],
  give: Give,
): Promise<JSX.Element> {
  const pasted = files.find(({ name }) => name === PASTED_NAME);
  if (pasted) draft.value = await pasted.file.text();
  return <Failure text={text}>{pasted && <KeptText give={give} />}</Failure>;
}

function ListQuestion({
  input,
  pointers,
  mayBeWhole,
  give,
}: { input: MessageInput; give: Give } & Extract<Obstacle, { kind: 'lists' }>): JSX.Element {
  const store = useStore();
  const take = (pointer: string | null): void =>
    void (opening.value = startOn({ ...input, pointer }, store, give));
  const question = `Which are the messages in ${visibleText(input.name)}?`;
  return (
    <section class="card stack names-question" aria-label={question} ref={bringIntoView}>
      <div class="card-head">
        <h2 class="card-title">
          <span role="alert">{question}</span>
        </h2>
        <button type="button" class="button" onClick={() => (opening.value = null)}>
          Cancel
        </button>
      </div>
      <div class="card-head list-choices">
        {pointers.map((pointer) => (
          <button key={pointer} type="button" class="button" onClick={() => take(pointer)}>
            The items of <code>{visibleText(pointer)}</code>
          </button>
        ))}
        {mayBeWhole && (
          <button type="button" class="button" onClick={() => take(null)}>
            It is all one message
          </button>
        )}
      </div>
      {!mayBeWhole && <p class="hint">As one message it would be over 1 MB, which is the limit.</p>}
    </section>
  );
}

/** Returns what to show until there is a run. */
export function startOn(input: MessageInput, store: Store, give: Give): JSX.Element {
  rankMessages(input, store, async (obstacle, tried) => {
    opening.value =
      obstacle.kind === 'lists' ? (
        <ListQuestion input={tried} give={give} {...obstacle} />
      ) : (
        await refusalOf(obstacle.text, tried.files, give)
      );
  });
  return <FirstWork name={visibleText(input.name)} />;
}
