// The link to a view, for someone else. It carries the figures of the visitor's own messages.
import { LONGEST_LINK, writeFigures } from '../readers/linked-figures.ts';
import { askedOrMeasured } from '../run/batches.ts';
import { datasetOf, hasOwnMessages } from '../run/catalogue.ts';
import { writeLink } from '../state/link.ts';
import { isLocalId, LOCAL_ID_PREFIX } from '../state/local/local-runs.ts';
import { allOf, valueOf, whenSettled } from '../state/resources.ts';
import { loadSlice } from '../state/selection.ts';
import type { Store } from '../state/store.ts';

export interface SharedLink {
  url: string;
  /** What the sender should know about it. */
  note?: string;
  needsFile?: boolean;
}

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

const NEEDS_FILE = 'Send the results file too: the link does not hold it.';
const HOLDS_FIGURES = 'It holds the figures and the file’s name, and nothing of the messages.';
const PASTE_IT = 'On another computer, paste it into any page of Wirerate.';

export async function linkWithFigures(address: string, store: Store): Promise<SharedLink> {
  const { index, resources } = store;
  const settings = store.settings.value;
  const run = valueOf(store.run.value)?.value;
  const isLocal = (id: string | null): boolean => isLocalId(id, index, resources);
  const isOnThisComputer = THIS_COMPUTER.includes(location.hostname);
  const plain = {
    url: address,
    ...([settings.run, settings.baseRun].some(isLocal) && { note: NEEDS_FILE, needsFile: true }),
  };
  if (!run || isLocal(settings.baseRun)) return plain;
  const listing = datasetOf(run, settings.dataset);
  // A site that others can reach serves its own runs whole.
  if (!hasOwnMessages(run) || !(isLocal(run.id) || isOnThisComputer)) return plain;

  // Only a local id makes a page look at the fragment, and only if it lacks that run.
  const query = writeLink({
    ...settings,
    run: isLocal(run.id) ? run.id : LOCAL_ID_PREFIX + run.id,
  });
  const url = new URL(query, plain.url).href;
  const slices = await whenSettled(() =>
    allOf(listing.batches.map((batch) => loadSlice(listing, batch, 'whole', resources))),
  );
  if (slices.state !== 'ready') throw new Error('The figures could not be loaded.');
  const batch = askedOrMeasured(settings.batch, listing.batches);
  const fragment = await writeFigures(run, slices.value, batch, LONGEST_LINK - url.length);
  if (!fragment) return { url: plain.url, note: NEEDS_FILE, needsFile: true };
  return { url: url + fragment, note: `${HOLDS_FIGURES} ${isOnThisComputer ? PASTE_IT : ''}` };
}
