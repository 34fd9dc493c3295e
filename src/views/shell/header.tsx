import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { VIEWS } from '../../state/settings.ts';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { OpenResults } from '../open/open-results.tsx';
import { CopyLink } from './copy-link.tsx';
import { RunPicker } from './run-picker.tsx';
import { VIEW_TITLES } from './views.ts';

export function Header(): JSX.Element {
  const { settings } = useStore();
  const current = useComputed(() => settings.value.view).value;
  return (
    <>
      <a class="logo" href="./">
        wire<span>rate</span>
      </a>
      <nav aria-label="Views">
        {VIEWS.filter((view) => view !== 'crate').map((view) => (
          <ViewLink key={view} to={{ view }} isCurrent={view === current}>
            {VIEW_TITLES[view]}
          </ViewLink>
        ))}
      </nav>
      <RunPicker />
      <OpenResults />
      <CopyLink />
    </>
  );
}
