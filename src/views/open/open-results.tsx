import type { JSX } from 'preact';
import { useStore } from '../../ui/use-store.ts';
import { openChosenFiles } from './opening.ts';

export function OpenResults(): JSX.Element {
  const store = useStore();
  return (
    <label class="button open-results" title="Or drop or paste a file">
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
