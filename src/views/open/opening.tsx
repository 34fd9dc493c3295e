// Takes files from the input, a drop or a paste. The readers load with the first of them.
import type { JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { opening, PASTED_NAME } from './open-status.ts';

let queue = Promise.resolve();

/** In turn, so that the last file given is the one shown. */
export function openFiles(
  files: readonly File[],
  store: Store,
  entries: readonly (FileSystemEntry | null)[] = [],
): void {
  if (files.length === 0) return;
  queue = queue.then(async () => {
    opening.value = (
      <p class="notice" role="status">
        Opening…
      </p>
    );
    opening.value = await import('./unopened.tsx').then(
      ({ openOrExplain }) => openOrExplain(files, entries, store, (more) => openFiles(more, store)),
      () => (
        <p class="notice failure" role="alert">
          Could not load the readers. Reload the page.
        </p>
      ),
    );
  });
}

export function listenForFiles(store: Store): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      const { files, items } = event.dataTransfer;
      if (type === 'drop')
        openFiles(
          [...files],
          store,
          [...items].map((it) => it.webkitGetAsEntry()),
        );
    });
  }
  document.addEventListener('paste', ({ clipboardData }) => {
    if (!clipboardData || document.activeElement?.matches(':read-write')) return;
    const files = [...clipboardData.files];
    const text = clipboardData.getData('text');
    openFiles(files.length > 0 || !text ? files : [new File([text], PASTED_NAME)], store);
  });
}

export const OpeningStatus = (): JSX.Element | null => opening.value;
