// Makes a run of this browser of the figures that a link carries.
import { batch } from '@preact/signals';
import { readFigures } from '../../readers/linked-figures.ts';
import { datasetOf } from '../../run/catalogue.ts';
import { keepRun, listRun } from '../../state/local/library.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import { localIdOf } from '../../state/local/run-id.ts';
import type { Store } from '../../state/store.ts';

/** It gets an id of its own, so that a link can neither replace a kept run nor pass for one. */
export async function openLinkedRun(fragment: string, store: Store): Promise<void> {
  const { resources, settings, amend } = store;
  const awaited = settings.value.run;
  const run = await readFigures(fragment);
  const id = localIdOf(run);
  const fileName = `${datasetOf(run).id}, from a link`;
  const local =
    findLocalRun(id, resources) ??
    (await keepRun({ id, fileName, run, notices: [], openedMs: Date.now() }, resources));
  batch(() => {
    listRun(local, resources);
    if (settings.value.run === awaited) amend({ ...settings.value, run: id });
  });
}
