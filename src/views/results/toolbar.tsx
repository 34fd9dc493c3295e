import type { ComponentChildren, JSX } from 'preact';
import { filtersOf } from '../../model/requirements.ts';
import type { RunHeader } from '../../results/catalogue.ts';
import { CrateFilter } from '../../ui/crate-filter.tsx';
import { Fold } from '../../ui/fold.tsx';
import { MustHave, WireFormats } from '../../ui/requirement-filters.tsx';
import { useStore } from '../../ui/use-store.ts';

interface Props {
  run: RunHeader;
  /** The tab's own controls. */
  children?: ComponentChildren;
  exports?: ComponentChildren;
}

/** A tab's controls, then the filters that every tab shares. */
export function Toolbar({ run, children, exports }: Props): JSX.Element {
  const filters = filtersOf(useStore().settings.value).map(({ label }) => label);
  return (
    <section class="results-toolbar" aria-label="Settings">
      {children}
      <div class="results-tools">
        <CrateFilter />
        {exports}
      </div>
      <Fold title="Must have and wire format" state={filters.length > 0 && filters.join(', ')}>
        <MustHave />
        <WireFormats run={run} />
        <p class="hint">These facts are model-labelled. An unknown fact does not count as met.</p>
      </Fold>
    </section>
  );
}
