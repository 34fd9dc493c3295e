import type { JSX } from 'preact';
import { opening } from './opening.ts';

export function OpeningStatus(): JSX.Element | null {
  const status = opening.value;
  if (!status) return null;
  if (!status.hasFailed) {
    return (
      <p key="busy" class="notice" role="status">
        {status.text}
      </p>
    );
  }
  return (
    <p
      class="notice failure open-failure"
      role="alert"
      ref={(note) => note?.scrollIntoView({ block: 'nearest' })}
    >
      {status.text}
      <button type="button" class="button" onClick={() => (opening.value = null)}>
        Dismiss
      </button>
    </p>
  );
}
