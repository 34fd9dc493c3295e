// The button that chooses files.
import type { JSX } from 'preact';
import type { Give } from './open-status.ts';
import './open.css';

export function OpenResults({
  label = 'Open results',
  give,
}: {
  label?: string;
  give: Give;
}): JSX.Element {
  function giveChosen(input: HTMLInputElement): void {
    give([...(input.files ?? [])]);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
  }
  return (
    <label class="button open-results">
      {label}
      <input
        type="file"
        class="unseen"
        multiple
        onChange={(event) => giveChosen(event.currentTarget)}
      />
    </label>
  );
}
