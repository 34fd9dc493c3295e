// Where series come from: the files of the build, and each run opened in this browser.
import type { RunHeader, RunListing, SiteIndex } from '../../results/catalogue.ts';
import type { Dataset } from '../../results/run.ts';
import { splitSeries, type SeriesIndex } from '../../results/series.ts';
import { isLocalId } from '../../state/local-runs.ts';
import { allOf, andThen, ready, type Loaded, type Resources } from '../../state/resources.ts';
import { allRuns } from '../../state/selection.ts';

export interface Source {
  index: SeriesIndex;
  file: Resources['file'];
}

const localSources = new WeakMap<RunHeader, Source>();

function splitInMemory(header: RunHeader, datasets: Dataset[]): Source {
  const files: unknown[] = [];
  const run = { id: header.id, run: { ...header, datasets } };
  const index = splitSeries([run], (content) => String(files.push(content) - 1));
  return { index, file: <T>(name: string) => ready(files[Number(name)] as T) };
}

function localSource(listing: RunListing, resources: Resources): Loaded<Source> {
  return andThen(resources.file<RunHeader>(listing.file), (header) =>
    andThen(allOf(header.datasets.map(({ file }) => resources.file<Dataset>(file))), (datasets) => {
      const source = localSources.get(header) ?? splitInMemory(header, datasets);
      localSources.set(header, source);
      return ready(source);
    }),
  );
}

/** The site's comes first, so that its id wins for a run that was also opened here. */
export function loadSources(site: SiteIndex, resources: Resources): Loaded<Source[]> {
  const built = andThen(resources.file<SeriesIndex>(site.seriesFile), (index) =>
    ready<Source>({ index, file: resources.file }),
  );
  return andThen(allRuns(site, resources), (runs) => {
    const local = runs.filter(({ id }) => isLocalId(id, site, resources));
    return allOf([built, ...local.map((listing) => localSource(listing, resources))]);
  });
}
