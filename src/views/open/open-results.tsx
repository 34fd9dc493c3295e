// The button that chooses result files.
import type { JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { useStore } from '../../ui/use-store.ts';
import { openFiles } from './opening.tsx';
import './open-results.css';

function openChosenFiles(input: HTMLInputElement, store: Store): void {
  openFiles([...(input.files ?? [])], store);
  // Otherwise choosing the same file again would be no change.
  input.value = '';
}

export function OpenResults(): JSX.Element {
  const store = useStore();
  return (
    <label class="button open-results">
      Open results
      <input
        type="file"
        class="unseen"
        multiple
        onChange={(event) => openChosenFiles(event.currentTarget, store)}
      />
    </label>
  );
}
