// The bar above every view: its tabs, and the link to copy.
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { valueOf } from '../state/resources.ts';
import { VIEWS, type View } from '../state/settings.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { useStore } from '../ui/use-store.ts';
import { sharedLink, ViewLink } from '../ui/view-link.tsx';
import { ROUTES } from './routes.ts';

function CopyLink(): JSX.Element {
  const store = useStore();
  const { resources, settings } = store;
  const [note, setNote] = useState<string>();
  const comparing = useComputed(() =>
    settings.value.view === 'compare'
      ? valueOf(resources.chunk('shown base', () => import('../views/compare/select.ts')))
      : undefined,
  ).value;

  async function link(): Promise<string> {
    // The address bar gets the run's id too, for those who copy from there.
    store.choose(comparing ? { baseRun: comparing.shownBaseId(store) } : {});
    const shared = await sharedLink(store);
    setNote(shared.note);
    return shared.url;
  }

  // A static page's script copies its own address.
  const text = store.isStatic ? (): string => '' : link;
  return <CopyButton label="Copy link" what="Link" text={text} warning={note && <b>{note} </b>} />;
}

export function Header(): JSX.Element {
  const { settings, isStatic, hrefWith } = useStore();
  const current = useComputed(() => settings.value.view).value;
  const away = isStatic ? hrefWith({ view: 'calculator', crate: null }) : './';
  const [Logo, home] = current === 'calculator' ? (['span'] as const) : (['a', away] as const);
  return (
    <>
      <Logo class="logo" href={home}>
        wire<span>rate</span>
      </Logo>
      <nav aria-label="Views">
        {VIEWS.filter((view) => ROUTES[view].tab && !ROUTES[view].under).map((view) => (
          <ViewLink
            key={view}
            to={{ view, crate: null }}
            isCurrent={view === (ROUTES[current].under ?? current)}
          >
            {ROUTES[view].tab}
          </ViewLink>
        ))}
      </nav>
      <CopyLink />
    </>
  );
}

/** The tabs of a view that has others under it. */
export function SubTabs({ current }: { current: View }): JSX.Element | null {
  const parent = ROUTES[current].under ?? current;
  const children = VIEWS.filter((view) => ROUTES[view].under === parent && ROUTES[view].tab);
  if (children.length === 0) return null;
  return (
    <nav class="results-tabs" aria-label={ROUTES[parent].tab}>
      {[parent, ...children].map((view) => (
        <ViewLink key={view} to={{ view }} isCurrent={view === current}>
          {view === parent ? 'Start' : ROUTES[view].tab}
        </ViewLink>
      ))}
    </nav>
  );
}
