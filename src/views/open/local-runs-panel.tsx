import type { JSX } from 'preact';
import { findLocalRun, restoredRuns } from '../../state/local-runs.ts';
import { useStore } from '../../ui/use-store.ts';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { LocalRunBar } from './local-run-bar.tsx';
import { MissingRun } from './missing-run.tsx';

/** What stands above a view of local runs: a bar for each, and a request for those not here. */
export function LocalRunsPanel({ ids }: { ids: readonly string[] }): JSX.Element {
  const { resources } = useStore();
  const distinct = [...new Set(ids)];
  const missing = distinct.filter((id) => !findLocalRun(id, resources));
  return (
    <>
      {distinct.map((id) => {
        const local = findLocalRun(id, resources);
        return local && <LocalRunBar key={id} local={local} />;
      })}
      {missing.length > 0 && (
        <WhenLoaded loaded={restoredRuns(resources)} what="the run">
          {() => <MissingRun ids={missing} />}
        </WhenLoaded>
      )}
    </>
  );
}
