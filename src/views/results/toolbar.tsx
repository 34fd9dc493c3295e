import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { filtersOf } from '../../model/requirements.ts';
import type { RunHeader } from '../../results/catalogue.ts';
import { CrateFilter } from '../../ui/crate-filter.tsx';
import { Fold } from '../../ui/fold.tsx';
import { MustHave, WireFormats } from '../../ui/requirement-filters.tsx';
import { UnfoldButton } from '../../ui/unfold-button.tsx';
import { useStore } from '../../ui/use-store.ts';
import { filtersInForce } from './passes-filters.ts';

interface Props {
  run: RunHeader;
  /** The tab's own controls. */
  children?: ComponentChildren;
  exports?: ComponentChildren;
  /** For a tab with so many controls that a narrow screen folds them: what they are set to. */
  summary?: readonly string[];
}

/** A tab's controls, then the filters that every tab shares. */
export function Toolbar({ run, children, exports, summary }: Props): JSX.Element {
  const settings = useStore().settings.value;
  const filters = filtersOf(settings).map(({ label }) => label);
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <section
      class={summary && !isUnfolded ? 'results-toolbar folded' : 'results-toolbar'}
      aria-label="Settings"
    >
      {summary && (
        <UnfoldButton
          summary={[...summary, ...filtersInForce(settings)]}
          isUnfolded={isUnfolded}
          onToggle={setUnfolded}
        />
      )}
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
