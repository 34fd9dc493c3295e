import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RunHeader } from '../../results/catalogue.ts';
import { valueOf } from '../../state/resources.ts';
import type { Store } from '../../state/store.ts';
import { Notices } from '../../ui/notices.tsx';
import { StoreContext, useStore } from '../../ui/use-store.ts';
import { WhenLoaded } from '../../ui/when-loaded.tsx';
import { Header } from './header.tsx';
import { loadView, VIEW_TITLES } from './views.ts';

const COVERAGE_NOTICES: Record<RunHeader['coverage'], string | undefined> = {
  full: undefined,
  quick: 'This is a quick run, with few rounds. Do not base a decision on its times.',
  partial: 'This run is partial: it lacks some crates or data sets.',
};

function CurrentView(): JSX.Element {
  const { settings, run, linkNotices, resources } = useStore();
  const view = useComputed(() => settings.value.view).value;
  const component = loadView(view, resources);
  const selected = valueOf(run.value);
  const coverageNotice = selected && COVERAGE_NOTICES[selected.value.coverage];

  useEffect(() => {
    document.title = `${VIEW_TITLES[view]} · Wirerate`;
  }, [view]);

  return (
    <main id="view" class="stack">
      <Notices texts={[...linkNotices.value, selected?.notice, coverageNotice]} />
      <WhenLoaded loaded={run.value} what="the run">
        {({ value: header }) => (
          <WhenLoaded loaded={component} what="this view">
            {(Component) => <Component run={header} />}
          </WhenLoaded>
        )}
      </WhenLoaded>
    </main>
  );
}

export function App({ store }: { store: Store }): JSX.Element {
  return (
    <StoreContext.Provider value={store}>
      <Header />
      <CurrentView />
    </StoreContext.Provider>
  );
}
