import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RunHeader } from '../run/catalogue.ts';
import { findLocalRun } from '../state/local/local-runs.ts';
import { andThen, ready, valueOf } from '../state/resources.ts';
import { loadWholeRun } from '../state/selection.ts';
import type { Store } from '../state/store.ts';
import { RunPicker } from '../ui/controls/run-picker.tsx';
import { Notices, WhenLoaded } from '../ui/notices.tsx';
import { StoreContext, useStore } from '../ui/use-store.ts';
import { Calculator } from '../views/calculator/calculator.tsx';
import { OpeningStatus } from '../views/open/opening.tsx';
import { Header, SubTabs } from './header.tsx';
import { ROUTES, type ViewComponent } from './routes.ts';

const COVERAGE_NOTICES: Record<RunHeader['coverage'], string | undefined> = {
  full: undefined,
  quick: 'This is a quick run, with few rounds. Do not base a decision on its times.',
  partial: 'This run is partial: it lacks some crates, data sets or batch sizes.',
};

function LocalRuns(): JSX.Element | null {
  const { localIds, resources } = useStore();
  if (localIds.value.length === 0) return null;
  const panel = resources.chunk('local runs', () => import('../views/open/local-runs-panel.tsx'));
  return (
    <WhenLoaded loaded={panel} what="the opened run">
      {({ LocalRunsPanel }) => <LocalRunsPanel ids={localIds.value} />}
    </WhenLoaded>
  );
}

function CurrentView(): JSX.Element {
  const { settings, run, localIds, linkNotices, index, resources } = useStore();
  const view = useComputed(() => settings.value.view).value;
  const { load } = ROUTES[view];
  const component = load ? resources.chunk(view, load) : ready<ViewComponent>(Calculator);
  const selected = valueOf(run.value);
  const header = andThen(run.value, ({ value }) =>
    load ? loadWholeRun(value, index, resources) : ready(value),
  );
  const coverageNotice = selected && COVERAGE_NOTICES[selected.value.coverage];
  const hasItsFiles = localIds.value.every((id) => findLocalRun(id, resources));
  const title = useComputed(() =>
    ROUTES[settings.value.view].title?.(settings.value, valueOf(run.value)?.value),
  ).value;

  useEffect(() => {
    const frontTitle = document.title;
    if (title) document.title = `${title} · Wirerate`;
    return () => void (document.title = frontTitle);
  }, [title]);

  return (
    <>
      <SubTabs current={view} />
      <OpeningStatus />
      <LocalRuns />
      <Notices texts={[...linkNotices.value, selected?.notice, coverageNotice]} />
      {hasItsFiles && (
        <WhenLoaded loaded={header} what="the run">
          {(shown) => (
            <WhenLoaded loaded={component} what="this view">
              {(Component) => <Component run={shown} />}
            </WhenLoaded>
          )}
        </WhenLoaded>
      )}
      {hasItsFiles && !selected && <RunPicker />}
    </>
  );
}

export function App({ store }: { store: Store }): JSX.Element {
  return (
    <StoreContext.Provider value={store}>
      <header class="site-header">
        <Header />
      </header>
      <main id="view" class="stack">
        <CurrentView />
      </main>
    </StoreContext.Provider>
  );
}
