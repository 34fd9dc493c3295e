// What stands in a view besides its figures: a notice, a wait or a failure.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { visibleText } from '../run/visible-text.ts';
import { problemText, resetFor, type LinkNotice } from '../state/link.ts';
import type { Loaded } from '../state/resources.ts';
import { useStore } from './use-store.ts';

export type Notice = string | LinkNotice;

const noticeText = (notice: Notice): string =>
  typeof notice === 'string'
    ? notice
    : `${problemText(notice)}${notice.isPartly ? '' : ', so the default is used'}.`;

/** One about the link shows only for a link that was opened. After a click, its setting is reset. */
export function Notices({ texts }: { texts: readonly (Notice | undefined)[] }): JSX.Element {
  const { isAsOpened, amend } = useStore();
  const isSilent = (notice?: Notice): notice is LinkNotice =>
    typeof notice === 'object' && !isAsOpened.value;
  const silent = texts.filter(isSilent);
  useEffect(() => silent.forEach((notice) => amend(resetFor(notice))), [JSON.stringify(silent)]);
  return (
    <>
      {texts
        .flatMap((notice) => (notice && !isSilent(notice) ? noticeText(notice) : []))
        .map((text) => (
          <p key={text} class="notice" role="status">
            {visibleText(text)}
          </p>
        ))}
    </>
  );
}

interface Props<T> {
  loaded: Loaded<T>;
  /** As in "Loading the chart". */
  what: string;
  children: (value: T) => ComponentChildren;
}

export function WhenLoaded<T>({ loaded, what, children }: Props<T>): JSX.Element {
  if (loaded.state === 'ready') return <>{children(loaded.value)}</>;
  if (loaded.state === 'loading') return <p class="loading">Loading {what}…</p>;
  return (
    <p class="notice failure" role="alert">
      <span>
        Could not load {what}. {loaded.reason}
      </span>
      <button type="button" class="button" onClick={loaded.retry}>
        Retry
      </button>
    </p>
  );
}
