import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Parsed } from '../model/typed-input.ts';

interface Props<T> {
  label: string;
  value: T;
  show: (value: T) => string;
  parse: (text: string) => Parsed<T>;
  onType: (value: T) => void;
  onSettle: () => void;
  placeholder?: string;
  /** The unit, beside the field. */
  children: ComponentChildren;
}

interface Draft {
  text: string;
  error?: string;
  /** The setting while this text stood. A change from elsewhere ends the draft. */
  setting: string;
}

/** A field that never rewrites what is being typed, and passes on only good values. */
export function NumberField<T>(props: Props<T>): JSX.Element {
  const id = useId();
  const [lastDraft, setDraft] = useState<Draft | null>(null);
  const setting = JSON.stringify(props.value);
  const draft = lastDraft?.setting === setting ? lastDraft : null;
  if (lastDraft && !draft) setDraft(null);

  function type(text: string): void {
    const parsed = props.parse(text);
    if ('error' in parsed) return setDraft({ text, error: parsed.error, setting });
    setDraft({ text, setting: JSON.stringify(parsed.value) });
    props.onType(parsed.value);
  }

  function finish(): void {
    if (!draft?.error) setDraft(null);
    props.onSettle();
  }

  return (
    <>
      <div class="field">
        <label for={id} class="control-name">
          {props.label}
        </label>
        <input
          id={id}
          type="text"
          class="input"
          autocomplete="off"
          spellcheck={false}
          placeholder={props.placeholder}
          value={draft?.text ?? props.show(props.value)}
          aria-invalid={Boolean(draft?.error)}
          aria-describedby={draft?.error && `${id}-error`}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={finish}
          onKeyDown={({ key }) => {
            if (key === 'Enter') finish();
            if (key === 'Escape') setDraft(null);
          }}
        />
        {props.children}
      </div>
      {draft?.error && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {draft.error}
        </p>
      )}
    </>
  );
}
