import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { visibleText } from '../../run/visible-text.ts';
import './open.css';

export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** Its children are dismissed with it. */
export function Failure(props: { text: string; children?: ComponentChildren }): JSX.Element | null {
  // Not a flag: the next failure takes this one's place, and must show.
  const [dismissed, setDismissed] = useState<typeof props>();
  if (dismissed === props) return null;
  return (
    <>
      <p
        class="notice failure open-failure"
        role="alert"
        ref={(note) => note?.scrollIntoView({ block: 'nearest' })}
      >
        {visibleText(props.text)}
        <button type="button" class="button" onClick={() => setDismissed(props)}>
          Dismiss
        </button>
      </p>
      {props.children}
    </>
  );
}
