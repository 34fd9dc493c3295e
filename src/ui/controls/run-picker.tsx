import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { findLocalRun, siteRuns } from '../../state/local/local-runs.ts';
import { valueOf } from '../../state/resources.ts';
import { runLabels } from '../../text/run-names.ts';
import { WhenLoaded } from '../notices.tsx';
import { useStore } from '../use-store.ts';

/** Another run replaces the whole view, and this list with it. */
let hadFocus = false;

function keepFocus(list: HTMLSelectElement | null): void {
  if (!list || !hadFocus) return;
  queueMicrotask(() => {
    if (document.activeElement === document.body) list.focus();
    else hadFocus = document.activeElement === list;
  });
}

export function RunPicker(): JSX.Element {
  const { index, resources, run, settings, choose } = useStore();
  const id = useComputed(() => valueOf(run.value)?.value.id ?? settings.value.run ?? '').value;
  // The page holds only the newest runs. The rest are fetched when someone reaches for the list.
  const [isApproached, setApproached] = useState(false);
  const needsAll = isApproached || !index.runs.some((listing) => listing.id === id);
  const all = needsAll ? siteRuns(index, resources) : null;
  const runs = (all && valueOf(all)) ?? index.runs;
  const labels = useMemo(() => runLabels(runs), [runs]);
  useEffect(() => {
    const forget = (): void => void (hadFocus = false);
    addEventListener('pointerdown', forget);
    return () => removeEventListener('pointerdown', forget);
  }, []);
  const localRuns = resources.localRuns.value;

  return (
    <div class="run-picker">
      <select
        class="input"
        aria-label="Run"
        value={id}
        ref={keepFocus}
        onChange={({ currentTarget }) => {
          hadFocus = document.activeElement === currentTarget;
          choose({ run: currentTarget.value });
        }}
        onKeyDown={({ key }) => (hadFocus &&= key !== 'Tab')}
        onPointerEnter={() => setApproached(true)}
        onFocus={() => setApproached(true)}
      >
        {!labels.has(id) && !findLocalRun(id, resources) && <option value={id}>{id}</option>}
        {localRuns.length > 0 && (
          <optgroup label="Opened in this browser">
            {localRuns.map((local) => (
              <option key={local.id} value={local.id}>
                {local.label}
              </option>
            ))}
          </optgroup>
        )}
        {runs.map((listing) => (
          <option key={listing.id} value={listing.id}>
            {labels.get(listing.id)}
          </option>
        ))}
      </select>
      {isApproached && all?.state === 'failed' && (
        <div class="popover">
          <WhenLoaded loaded={all} what="the older runs">
            {() => null}
          </WhenLoaded>
        </div>
      )}
    </div>
  );
}
