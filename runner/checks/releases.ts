// Writes data/releases.json: the last release of each crate's line. Any failure leaves the old file as it was.
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import records from '../../data/crates.json' with { type: 'json' };
import { checkReleases, type Releases } from '../../src/run/facts-schema.ts';
import { fetchIndexCache, newestRelease } from './registry-index.ts';

const path = fileURLToPath(new URL('../../data/releases.json', import.meta.url));
const stagedPath = `${path}.${process.pid}.tmp`;

try {
  // A record with no checked version is of a crate that is not published.
  const published = records.filter(({ checked }) => checked.length > 0);
  const releases: Releases = {
    checked: new Date().toISOString().slice(0, 10),
    crates: [...new Set(published.map(({ crate }) => crate))].sort().flatMap((crate) => {
      const cache = fetchIndexCache(crate);
      const own = published.filter((record) => record.crate === crate);
      const lineEnds = new Set(own.map(({ endsLine, below }) => (endsLine ? below : undefined)));
      return [...lineEnds].map((below) => newestRelease(crate, cache, below));
    }),
  };
  checkReleases(releases);
  writeFileSync(stagedPath, `${JSON.stringify(releases, null, 2)}\n`);
  renameSync(stagedPath, path);
  console.log(`Wrote the last release of ${releases.crates.length} lines to data/releases.json.`);
} catch (error) {
  rmSync(stagedPath, { force: true });
  console.error(error instanceof Error ? error.message : error);
  console.error('data/releases.json is unchanged.');
  process.exitCode = 1;
}
