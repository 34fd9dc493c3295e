// The button that chooses files.
import type { JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { useStore } from '../../ui/use-store.ts';
import { openFiles } from './opening.tsx';
import './open.css';

function openChosenFiles(input: HTMLInputElement, store: Store): void {
  openFiles([...(input.files ?? [])], store);
  // Otherwise choosing the same file again would be no change.
  input.value = '';
}

export function OpenResults({ label = 'Open results' }: { label?: string }): JSX.Element {
  const store = useStore();
  return (
    <label class="button open-results">
      {label}
      <input
        type="file"
        class="unseen"
        multiple
        onChange={(event) => openChosenFiles(event.currentTarget, store)}
      />
    </label>
  );
}
