import type { ComponentChildren, JSX } from 'preact';

interface Props {
  title: string;
  /** Says beside the title that something inside is off its default. */
  state?: string | false;
  children: ComponentChildren;
}

/** Rare controls, folded away under a heading. */
export function Fold({ title, state, children }: Props): JSX.Element {
  return (
    <details class="fold">
      <summary>
        {title} {state && <span class="hint">{state}</span>}
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
