// Where JSON is typed or pasted, and where it stays if it is refused.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { OpenResults } from './open-results.tsx';
import { PASTED_NAME, type Give } from './open-status.ts';
import './open.css';

/** Only in this tab's memory. */
export const draft = signal('');

export function PasteForm({ give }: { give: Give }): JSX.Element {
  // A spell checker may send the text to a server, and form restoration writes it to the disk.
  return (
    <div class="paste-form">
      <textarea
        aria-label="Your JSON"
        placeholder={
          '{"id": 7, "status": "paid", "items": [{"sku": "A-12", "count": 2}]}\n{"id": 8, …'
        }
        rows={6}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        value={draft.value}
        onInput={({ currentTarget }) => (draft.value = currentTarget.value)}
      />
      <button
        type="button"
        class="button rank-them"
        onClick={() => give([new File([draft.value], PASTED_NAME)])}
      >
        Rank the crates
      </button>
      <OpenResults label="Choose files" give={give} />
      <span class="hint">Or drop files or a folder on any page.</span>
    </div>
  );
}
