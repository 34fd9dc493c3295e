import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { absoluteLink } from '../../ui/share-link.ts';
import { useStore } from '../../ui/use-store.ts';

const CONFIRMATION_MS = 2500;

export function CopyLink(): JSX.Element {
  const store = useStore();
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);

  useEffect(() => {
    if (outcome !== 'copied') return;
    const timer = setTimeout(() => setOutcome(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    // The address bar gets the run's id too, for those who copy from there.
    store.choose({});
    try {
      await navigator.clipboard.writeText(absoluteLink(store));
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  }

  return (
    <div class="copy-link">
      <button type="button" class="button" onClick={copy}>
        Copy link
      </button>
      <div role="status">
        {outcome === 'copied' && <p class="popover card">Link copied.</p>}
        {outcome === 'refused' && (
          <label class="popover card">
            The browser refused to copy. Here is the link:
            <input
              class="input"
              readOnly
              value={absoluteLink(store)}
              ref={(input) => input?.select()}
              onBlur={() => setOutcome(null)}
            />
          </label>
        )}
      </div>
    </div>
  );
}
