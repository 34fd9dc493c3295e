// Puts text on the clipboard, or shows it for copying where the browser refuses.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useStore } from './use-store.ts';

const CONFIRMATION_MS = 2500;
const WARNING_MS = 10_000;

/** Some exports fetch their code when they are asked for. */
export const NOT_LOADED = 'That could not be loaded. Check the connection, and reload the page.';

interface Props {
  label: string;
  /** As in "Link copied". */
  what: string;
  text: () => string | Promise<string>;
  /** Said with the confirmation, which then stays longer. */
  warning?: ComponentChildren;
}

export function CopyButton({ label, what, text, warning }: Props): JSX.Element {
  const { isStatic } = useStore();
  const button = useRef<HTMLButtonElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'failed' | { refused: string } | null>(null);

  useEffect(() => {
    if (typeof outcome !== 'string') return;
    const isBrief = outcome === 'copied' && !warning;
    const timer = setTimeout(() => setOutcome(null), isBrief ? CONFIRMATION_MS : WARNING_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    let copied: string | undefined;
    try {
      copied = await text();
      await navigator.clipboard.writeText(copied);
      setOutcome('copied');
    } catch {
      setOutcome(copied === undefined ? 'failed' : { refused: copied });
    }
  }

  function closeOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    button.current?.focus();
    setOutcome(null);
  }

  return (
    <div class="copy" onKeyDown={closeOnEscape}>
      <button
        ref={button}
        type="button"
        class="button"
        data-copy={isStatic && text()}
        onClick={copy}
      >
        {label}
      </button>
      <div aria-live="polite">
        {outcome === 'copied' && (
          <p class="popover card">
            {what} copied. {warning}
          </p>
        )}
        {outcome === 'failed' && <p class="popover card">{NOT_LOADED}</p>}
        {outcome && typeof outcome === 'object' && (
          <label class="popover card">
            {warning}
            The browser refused to copy. Here it is:
            <textarea
              readOnly
              rows={3}
              value={outcome.refused}
              ref={(box) => {
                box?.focus();
                box?.select();
              }}
              onBlur={() => setOutcome(null)}
            />
          </label>
        )}
      </div>
    </div>
  );
}
