import type { JSX } from 'preact';
import {
  ESTIMATES_NOTE,
  hasEstimatedTimes,
  RUNNER_HARNESS,
  unusualProfileOf,
  type RunHeader,
} from '../run/catalogue.ts';
import { formatDate } from '../text/format.ts';
import { LazyDetails } from './controls/fold.tsx';
import { RunPicker } from './controls/run-picker.tsx';
import { WhenLoaded } from './notices.tsx';
import { useStore } from './use-store.ts';
import { ViewLink } from './view-link.tsx';

export const isCredited = ({ source, harness }: RunHeader): boolean =>
  source !== undefined || harness.name === RUNNER_HARNESS;

export function RunCredit({ run }: { run: RunHeader }): JSX.Element | null {
  if (hasEstimatedTimes(run.harness)) return <>{ESTIMATES_NOTE}</>;
  if (!run.source) return isCredited(run) ? <>Measured with Wirerate’s runner.</> : null;
  const { credit, url } = run.source;
  return <>Measured by {url ? <a href={url}>{credit}</a> : credit}.</>;
}

function RunFacts({ run }: { run: RunHeader }): JSX.Element {
  const loaded = useStore().resources.chunk('run facts', () => import('./run-facts.tsx'));
  return (
    <WhenLoaded loaded={loaded} what="the details">
      {({ RunFactList }) => <RunFactList run={run} />}
    </WhenLoaded>
  );
}

/** The run's credit in view, and everything else about it a click away. */
export function RunDetails({ run, isFixed }: { run: RunHeader; isFixed?: boolean }): JSX.Element {
  const { isStatic } = useStore();
  return (
    <div class="run-details">
      <p>
        {run.date ? `Figures of ${formatDate(run.date)}` : 'Undated figures'}
        {run.machine.cpu && `, on ${run.machine.cpu}`}
        {unusualProfileOf(run) && `, built with the ${unusualProfileOf(run)} profile`}.{' '}
        <RunCredit run={run} />
      </p>
      {!isFixed && !isStatic && <RunPicker />}
      {isStatic ? (
        <ViewLink class="app-link" to={{ view: 'method', crate: null }}>
          How it was measured
        </ViewLink>
      ) : (
        <LazyDetails summary="About this run">
          <RunFacts run={run} />
        </LazyDetails>
      )}
    </div>
  );
}
