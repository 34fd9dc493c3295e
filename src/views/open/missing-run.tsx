import type { JSX } from 'preact';
import { useStore } from '../../ui/use-store.ts';
import { OpenResults } from './open-results.tsx';

/** Stands in for the view when a link names runs that this browser does not have. */
export function MissingRun({ ids }: { ids: readonly string[] }): JSX.Element {
  const { settings, choose } = useStore();
  const { run, baseRun } = settings.value;
  const files = ids.length > 1 ? 'files' : 'file';
  const leave = (): void =>
    choose({
      ...(ids.some((id) => id === run) && { run: null }),
      ...(ids.some((id) => id === baseRun) && { baseRun: null }),
    });
  return (
    <section class="card stack missing-run" role="alert">
      <h1>This link needs {ids.length > 1 ? 'two results files' : 'a results file'}</h1>
      <p>
        It shows results that were opened from a file and are not in this browser ({ids.join(', ')}
        ). Nothing is uploaded, so the file must travel with the link.
      </p>
      <p>
        Ask the sender for the {files}, then open, drop or paste {ids.length > 1 ? 'them' : 'it'}{' '}
        here.
      </p>
      <div class="card-head">
        <OpenResults />
        <button type="button" class="button" onClick={leave}>
          Show this site’s runs
        </button>
      </div>
    </section>
  );
}
