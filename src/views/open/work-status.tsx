// How far the work on pasted messages has come.
import type { JSX } from 'preact';
import { workOnPasted, type Work } from '../../state/local/pasted.ts';
import { bringIntoView } from './failure.tsx';
import './open.css';

const STAGES: Record<Work['stage'], string> = {
  reading: 'Reading the messages',
  wanted: 'Encoding and compressing',
  batches: 'Adding other batch sizes',
  slowest: 'Adding the slowest levels',
};

/** It takes no more room than the hint that follows it, so that no slider moves under a drag. */
export function WorkStatus({ work }: { work: Work }): JSX.Element {
  return (
    <label class="hint">
      {STAGES[work.stage]}… Nothing is uploaded. <progress value={work.share} />
    </label>
  );
}

/** Until there is a run, whose bar then shows the rest. */
export function FirstWork({ name }: { name: string }): JSX.Element | null {
  const work = workOnPasted.value;
  if (!work || work.runId) return null;
  return (
    <div class="card card-head local-run" ref={bringIntoView}>
      <p class="card-title" role="status">
        <b>{name}</b>
        <WorkStatus work={work} />
      </p>
      <button type="button" class="button" onClick={work.stop}>
        Cancel
      </button>
    </div>
  );
}
