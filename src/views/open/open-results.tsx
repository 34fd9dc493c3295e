import type { JSX } from 'preact';
import { useStore } from '../../ui/use-store.ts';
import { openFiles } from './opening.ts';

export function OpenResults(): JSX.Element {
  const store = useStore();
  function take(input: HTMLInputElement | null): void {
    if (!input?.files?.length) return;
    openFiles([...input.files], store);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }
  return (
    <label class="button open-results" title="Or drop or paste a file">
      Open results
      {/* The ref takes a file that was chosen before the script arrived. */}
      <input
        type="file"
        class="unseen"
        multiple
        ref={take}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
