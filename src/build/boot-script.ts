// The only inline script. It runs before the first paint, so it cannot wait for the bundle.
import { defaultDatasetOf, rankingFileOf, type SiteIndex } from '../results/catalogue.ts';
import { PARAMETER_NAMES } from '../state/link.ts';

/** JSON that cannot end the script element around it, whatever names it holds. */
export const jsonInHtml = (value: unknown): string =>
  JSON.stringify(value).replaceAll('<', '\\u003c');

/**
 * Hides the prerendered view when the link has settings, starts fetching the figures that the
 * link needs alongside the bundle, and shows a message if the bundle does not arrive.
 */
export function bootScript({ defaultRun, runs }: SiteIndex): string {
  const datasetFiles = defaultRun.datasets.map((dataset) => [
    dataset.id,
    [rankingFileOf(dataset, false), rankingFileOf(dataset, true), dataset.file],
  ]);
  const runFiles = runs.filter(({ id }) => id !== defaultRun.id).map(({ id, file }) => [id, file]);
  const script = `{
    const query = new URLSearchParams(location.search);
    if (${jsonInHtml(PARAMETER_NAMES)}.some((name) => query.has(name)))
      document.documentElement.classList.add('has-settings');
    const files = new Map(${jsonInHtml(datasetFiles)});
    const kind = query.get('view') === 'results' ? 2 : +(query.get('single') === '1');
    const href = new Map(${jsonInHtml(runFiles)}).get(query.get('run'))
      ?? (files.get(query.get('dataset')) ?? files.get(${jsonInHtml(defaultDatasetOf(defaultRun).id)}))[kind];
    document.head.append(Object.assign(document.createElement('link'),
      { rel: 'preload', as: 'fetch', crossOrigin: '', href }));
    addEventListener('error', ({ target }) => {
      if (target.tagName !== 'SCRIPT') return;
      const note = document.getElementById('start-failure');
      note.hidden = false;
      note.lastElementChild.onclick = () => location.reload();
    }, true);
  }`;
  return script.replace(/\n */g, ' ');
}
