// How far the work on pasted messages has come.
import type { JSX } from 'preact';
import { workOnPasted, type Work } from '../../state/local/pasted.ts';
import { bringIntoView } from './failure.tsx';
import './local-runs.css';

const STAGES: Record<Work['stage'], string> = {
  reading: 'Reading the messages',
  wanted: 'Encoding and compressing',
  batches: 'Adding the other batch sizes',
  slowest: 'Adding the slowest compressions',
};

export function WorkStatus({ work, action }: { work: Work; action: string }): JSX.Element {
  return (
    <>
      <label class="work-status hint">
        {STAGES[work.stage]} <progress value={work.share} />
      </label>
      <button type="button" class="button" onClick={work.stop}>
        {action}
      </button>
    </>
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
        <span class="hint">Nothing is uploaded.</span>
      </p>
      <WorkStatus work={work} action="Cancel" />
    </div>
  );
}
