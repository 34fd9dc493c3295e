// Links to a view of this site.
import type { ComponentChildren, JSX } from 'preact';
import { sitePath } from '../state/address.ts';
import type { Change, Store } from '../state/store.ts';
import type { SharedLink } from './shared-link.ts';
import { useStore } from './use-store.ts';

interface Props {
  to: Change;
  /** A page of its own that shows the same. */
  href?: string;
  class?: string;
  isCurrent?: boolean;
  children: ComponentChildren;
}

/** A real link to the present view with a change, followed without loading the page again. */
export function ViewLink({ to, href, isCurrent, children, ...rest }: Props): JSX.Element {
  const store = useStore();
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const leavesView = to.view !== undefined;
    store.choose(to);
    if (leavesView) scrollTo(0, 0);
  }
  const address = href ?? store.hrefWith(to);
  // Only the app reads a query, so a static page's script makes a link of this. Until then it is text.
  const attribute = store.isStatic && address.includes('?') ? 'data-href' : 'href';
  return (
    <a {...{ [attribute]: address }} aria-current={isCurrent && 'page'} onClick={follow} {...rest}>
      {children}
    </a>
  );
}

/** The address of the present view, which names its run even when nothing was changed. */
const absoluteLink = (store: Store): string => location.origin + sitePath() + store.queryWith();

/** The site's own figures need no code to be loaded, so their links are copied at once. */
export async function sharedLink(store: Store): Promise<SharedLink> {
  const { run, baseRun } = store.settings.value;
  const isOrdinary = [run, baseRun].every(
    (id) => !id || store.index.runs.some((it) => it.id === id && !it.own),
  );
  const url = absoluteLink(store);
  return isOrdinary ? { url } : (await import('./shared-link.ts')).linkWithFigures(url, store);
}
