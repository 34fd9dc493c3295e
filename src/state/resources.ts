// Whatever the page loads after it starts: data files and script chunks.
//
// A view asks for what the current settings need and gets its present state. Nothing is pushed
// into the page when a load ends, so a slow answer to an old question can never be shown.
import { effect, signal, type Signal } from '@preact/signals';
import type { LocalRun } from '../run/catalogue.ts';
import { STALLED_MS } from './patience.ts';

export type Loaded<T> =
  | { state: 'loading' }
  | { state: 'failed'; reason: string; retry: () => void }
  | { state: 'ready'; value: T };

export const ready = <T>(value: T): Loaded<T> => ({ state: 'ready', value });

export const valueOf = <T>(loaded: Loaded<T>): T | undefined =>
  loaded.state === 'ready' ? loaded.value : undefined;

export function andThen<T, U>(loaded: Loaded<T>, next: (value: T) => Loaded<U>): Loaded<U> {
  return loaded.state === 'ready' ? next(loaded.value) : loaded;
}

/** Ready when all are; otherwise the first failure, or else loading. */
export function allOf<T>(parts: readonly Loaded<T>[]): Loaded<T[]> {
  const failure = parts.find((part) => part.state === 'failed');
  if (failure) return failure;
  const values = parts.flatMap((part) => (part.state === 'ready' ? [part.value] : []));
  return values.length === parts.length ? ready(values) : { state: 'loading' };
}

/** Resolves once it is no longer loading. */
export const whenSettled = <T>(read: () => Loaded<T>): Promise<Loaded<T>> =>
  new Promise((resolve) => {
    const stopWaiting = effect(() => {
      const loaded = read();
      if (loaded.state === 'loading') return;
      resolve(loaded);
      queueMicrotask(() => stopWaiting());
    });
  });

/** Asking again cannot help; only a fresh page can. */
class StalePageError extends Error {}

export interface Resources {
  /** A data file that the build wrote and checked. */
  file: <T>(name: string) => Loaded<T>;
  chunk: <T>(name: string, importChunk: () => Promise<T>) => Loaded<T>;
  /** Supplies a file or a chunk that is already at hand. */
  provide: (name: string, content: unknown) => void;
  /** The runs opened in this browser, whose files have all been provided. */
  localRuns: Signal<readonly LocalRun[]>;
  /** Where the Trials are that such runs borrow. */
  lentTrialsFile?: string;
}

async function fetchJson(name: string): Promise<unknown> {
  const response = await fetch(name).catch(() => {
    throw new Error('The server could not be reached.');
  });
  // A deployment removes the files of the one before it.
  if (response.status === 404) throw new StalePageError('The site may have just been updated.');
  if (!response.ok) throw new Error(`The server answered with status ${response.status}.`);
  return response.json().catch(() => {
    throw new StalePageError('The file arrived damaged.');
  });
}

/** Files that were asked for before the script arrived. One that failed comes to null. */
export type EarlyFiles = Map<string, Promise<unknown>>;

/** For the build and the command, which have every file's JSON at hand. */
export function resourcesOf(files: ReadonlyMap<string, string>): Resources {
  const resources = createResources(false);
  const parsed = new Map<string, unknown>();
  function file<T>(name: string): Loaded<T> {
    if (!parsed.has(name)) parsed.set(name, JSON.parse(files.get(name) ?? ''));
    return ready(parsed.get(name) as T);
  }
  return { ...resources, file };
}

/** With `mayLoad` off, as when prerendering, whatever was not provided stays loading. */
export function createResources(mayLoad: boolean, early?: EarlyFiles): Resources {
  const states = new Map<string, Signal<Loaded<unknown>>>();

  const failed = new Map<Signal<Loaded<unknown>>, () => Promise<unknown>>();

  /** What cut off one file has usually cut off the others. */
  function retryAll(): void {
    const again = [...failed];
    failed.clear();
    for (const [state, load] of again) {
      state.value = { state: 'loading' };
      start(state, load);
    }
  }

  function start(state: Signal<Loaded<unknown>>, load: () => Promise<unknown>): void {
    function fail(error: Error): void {
      if (state.peek().state === 'ready') return;
      failed.set(state, load);
      const retry = error instanceof StalePageError ? (): void => location.reload() : retryAll;
      state.value = { state: 'failed', reason: error.message, retry };
    }
    const stall = setTimeout(fail, STALLED_MS, new Error('The server is taking too long.'));
    load()
      .then((value) => {
        failed.delete(state);
        if (state.peek().state !== 'ready') state.value = ready(value);
      }, fail)
      .finally(() => clearTimeout(stall));
  }

  /** Only the first attempt waits for it, since it may be what has stalled. */
  function takeEarly(name: string): Promise<unknown> | undefined {
    const file = early?.get(name);
    early?.delete(name);
    return file;
  }

  function get<T>(name: string, load: () => Promise<unknown>): Loaded<T> {
    let state = states.get(name);
    if (!state) {
      states.set(name, (state = signal({ state: 'loading' })));
      if (mayLoad) start(state, load);
    }
    return state.value as Loaded<T>;
  }

  return {
    file: (name) => get(name, async () => (await takeEarly(name)) ?? fetchJson(name)),
    // Browsers remember a failed import for the life of the page.
    chunk: (name, importChunk) =>
      get(name, () =>
        importChunk().catch(() => {
          throw new StalePageError('The connection failed, or the site has just been updated.');
        }),
      ),
    provide: (name, content) => void states.set(name, signal(ready(content))),
    localRuns: signal([]),
  };
}
