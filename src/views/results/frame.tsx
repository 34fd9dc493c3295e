// What every tab has above its figures: the controls, the filters and an introduction.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { filtersInForce, filtersOf } from '../../ranking/filters.ts';
import { batchNoun, noFiguresFor, REQUIREMENTS_BASIS } from '../../ranking/wording.ts';
import type { Batch } from '../../run/batches.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { describeDataset } from '../../text/dataset-descriptions.ts';
import { AboutDataset } from '../../ui/about-dataset.tsx';
import { CrateFilter } from '../../ui/controls/filters.tsx';
import { Fold, UnfoldButton } from '../../ui/controls/fold.tsx';
import { MustHave, WireFormats } from '../../ui/controls/requirement-chips.tsx';
import { RunWithBatch } from '../../ui/controls/run-picker.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { useStore } from '../../ui/use-store.ts';

interface IntroProps {
  run: RunHeader;
  title: string;
  children: ComponentChildren;
}

export function Intro({ run, title, children }: IntroProps): JSX.Element {
  return (
    <div class="results-row results-intro">
      <div>
        <h1>{title}</h1>
        <div class="lead">{children}</div>
      </div>
      <RunDetails run={run} />
    </div>
  );
}

export function DatasetIntro(props: { run: RunHeader; dataset: DatasetListing }): JSX.Element {
  const facts = factsOfDataset(props.dataset);
  return (
    <Intro run={props.run} title={facts.label}>
      <AboutDataset listing={props.dataset} text={describeDataset(props.dataset)} />
    </Intro>
  );
}

/** Says so where the figures are for another batch than the one asked for. */
export function OtherBatchShown({ shown }: { shown: Batch }): JSX.Element | null {
  const asked = useStore().settings.value.batch;
  if (asked === shown) return null;
  return (
    <p class="notice" role="status">
      <span>
        {noFiguresFor(asked)}, so these are for {batchNoun(shown)}. <RunWithBatch batch={asked} />
      </span>
    </p>
  );
}

interface ToolbarProps {
  run: RunHeader;
  /** The tab's own controls. */
  children?: ComponentChildren;
  exports?: ComponentChildren;
  /** For a tab with so many controls that a narrow screen folds them: what they are set to. */
  summary?: readonly string[];
}

/** A tab's controls, then the filters that every tab shares. */
export function Toolbar({ run, children, exports, summary }: ToolbarProps): JSX.Element {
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
        <p class="hint">{REQUIREMENTS_BASIS}</p>
      </Fold>
    </section>
  );
}
