import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { writeRun } from '../../results/write-run.ts';
import { discardRun, unlistRun } from '../../state/local-library.ts';
import type { LocalRun } from '../../state/local-runs.ts';
import { download } from '../../ui/download.ts';
import { Notices } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { opening } from './opening.ts';

/** More than this would push the figures off the screen, so the rest are folded. */
const MOST_NOTICES_IN_VIEW = 3;

function save({ fileName, run }: LocalRun): void {
  const stem = fileName.replace(/(\.wirerate)?\.[a-z]+$/i, '');
  download(`${stem}.wirerate.json`, new Blob([writeRun(run)], { type: 'application/json' }));
}

export function LocalRunBar({ local }: { local: LocalRun }): JSX.Element {
  const { settings, resources, choose } = useStore();
  const { id, fileName, notices, storageProblem } = local;
  const folded = notices.slice(MOST_NOTICES_IN_VIEW);

  async function remove(): Promise<void> {
    try {
      await discardRun(local);
    } catch {
      const text = `${fileName} could not be removed: this browser’s storage is blocked.`;
      opening.value = { text, hasFailed: true };
      return;
    }
    const { run, baseRun } = settings.value;
    batch(() => {
      choose({ ...(run === id && { run: null }), ...(baseRun === id && { baseRun: null }) });
      unlistRun(id, resources);
    });
  }

  return (
    <section class="stack" aria-label={`Opened run: ${fileName}`}>
      <div class="card card-head local-run">
        <p class="card-title" role="status">
          <b>{fileName}</b>
          <span class="hint">
            {storageProblem ? 'Open in this tab only.' : 'Kept in this browser.'} Nothing is
            uploaded.
          </span>
        </p>
        <button
          type="button"
          class="button"
          title="Save in Wirerate’s format"
          onClick={() => save(local)}
        >
          Save
        </button>
        <button type="button" class="button" title="Remove from this browser" onClick={remove}>
          Remove
        </button>
      </div>
      <Notices
        texts={[
          storageProblem && `${storageProblem}, so this run will be gone after a reload.`,
          ...notices.slice(0, MOST_NOTICES_IN_VIEW),
        ]}
      />
      {folded.length > 0 && (
        <details class="run-details">
          <summary>More about this file ({folded.length})</summary>
          {folded.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </details>
      )}
    </section>
  );
}
