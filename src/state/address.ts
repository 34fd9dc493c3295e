// Keeps the address bar in step with the settings, one history step for each thing a visitor does.

/** Safari throws after about 100 writes in a few seconds, so a drag is written when it rests. */
const SETTLE_MS = 200;
const RETRY_MS = 2000;

export interface Address {
  /** A choice: a history step of its own. */
  step: (query: string) => void;
  /** Part of a drag or of typing: all of it, up to `settle`, is one history step. */
  drift: (query: string) => void;
  settle: () => void;
  /** Corrects the present history step. */
  amend: (query: string) => void;
}

/** The front page's, also from a scenario's own page. */
export const sitePath = (): string => new URL(document.baseURI).pathname;

/** A scenario's own page moves to the front page's address, where its base would break links to sections. */
function becomeFrontPage(): void {
  const base = document.querySelector('base');
  if (!base) return;
  document.title = base.title;
  document.querySelector('.skip-link')?.setAttribute('href', '#view');
  base.remove();
}

export function browserAddress(onNavigate: (query: string, path: string) => void): Address {
  const path = sitePath();
  let unwritten: string | null = null;
  let gestureHasStep = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    clearTimeout(timer);
    if (unwritten === null) return;
    try {
      if (unwritten !== location.search) {
        const url = path + unwritten;
        if (gestureHasStep) history.replaceState(history.state, '', url);
        else history.pushState({ scrollY }, '', url);
        gestureHasStep = true;
        becomeFrontPage();
      }
      unwritten = null;
    } catch {
      timer = setTimeout(write, RETRY_MS);
    }
  }

  function settle(): void {
    write();
    gestureHasStep = false;
  }

  addEventListener('popstate', () => {
    // Back on a scenario's own page, whose relative addresses need its base again.
    if (sitePath() !== path) return location.reload();
    unwritten = null;
    settle();
    onNavigate(location.search, location.pathname);
  });

  return {
    step(query) {
      settle();
      unwritten = query;
      settle();
    },
    drift(query) {
      unwritten = query;
      clearTimeout(timer);
      timer = setTimeout(write, SETTLE_MS);
    },
    settle,
    amend(query) {
      unwritten = query;
      const hadStep = gestureHasStep;
      gestureHasStep = true;
      write();
      gestureHasStep = hadStep;
    },
  };
}
