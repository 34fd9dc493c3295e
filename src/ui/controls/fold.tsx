// What is folded away until it is wanted.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface LazyDetailsProps {
  class?: string;
  summary: ComponentChildren;
  children: ComponentChildren;
}

/** Its content costs a load or a drag nothing until it is opened. */
export function LazyDetails({ summary, children, ...props }: LazyDetailsProps): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  const [wasOpened, setOpened] = useState(false);
  // Someone may have opened it before the script arrived.
  useLayoutEffect(() => {
    if (details.current?.open) setOpened(true);
  }, []);
  return (
    <details {...props} ref={details} onToggle={() => setOpened(true)}>
      {/* The toggle event comes a frame late, so a click fills the fold ahead of it. */}
      <summary onClick={() => setOpened(true)}>{summary}</summary>
      {wasOpened && children}
    </details>
  );
}

interface FoldProps {
  title: string;
  /** Says beside the title that something inside is off its default. */
  state?: string | false;
  children: ComponentChildren;
}

/** Rare controls, folded away under a heading. */
export function Fold({ title, state, children }: FoldProps): JSX.Element {
  const summary = (
    <>
      {title} {state && <span class="hint">{state}</span>}
    </>
  );
  return (
    <LazyDetails class="fold" summary={summary}>
      <div class="stack">{children}</div>
    </LazyDetails>
  );
}
