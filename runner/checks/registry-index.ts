// Reads a crate's releases from the registry index. Cargo fetches it, so its mirrors apply.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Releases } from '../../src/run/facts-schema.ts';
import { namingFile, parseOrRefuse } from '../../src/run/problems.ts';
import { compareVersions } from '../../src/run/versions.ts';

const CACHE_VERSION = 3;
/** The cache's version in one byte, and the index's in four. */
const CACHE_HEADER_BYTES = 5;

const releaseSchema = z.object({
  vers: z.string(),
  yanked: z.boolean(),
  pubtime: z.optional(z.nullable(z.iso.datetime())),
});

/** The last release to be published that is not yanked, and is under `below`, from Cargo's index cache. */
export function newestRelease(
  crate: string,
  cache: Buffer,
  below?: string,
): Releases['crates'][number] {
  if (cache[0] !== CACHE_VERSION) {
    throw new Error(`Cargo's index cache of ${crate} is not of version ${CACHE_VERSION}.`);
  }
  // A revision, then each release's version and JSON. A zero byte ends each of them.
  const [, ...fields] = cache.subarray(CACHE_HEADER_BYTES).toString().split('\0');
  const lines = fields.filter((_, index) => index % 2 === 1).map(parseLine);
  const releases = namingFile(`Cargo's index cache of ${crate}`, () =>
    parseOrRefuse(z.array(releaseSchema), lines),
  );
  const [newest] = releases
    .filter(({ vers, yanked }) => !yanked && (!below || compareVersions(vers, below) < 0))
    .map(({ vers, pubtime }) => {
      if (!pubtime) throw new Error(`The index has no pubtime for ${crate} ${vers}.`);
      return { vers, pubtime };
    })
    .sort((a, b) => Date.parse(b.pubtime) - Date.parse(a.pubtime));
  if (!newest) throw new Error(`${crate} has no release that is not yanked.`);
  return {
    crate,
    ...(below && { below }),
    version: newest.vers,
    date: newest.pubtime.slice(0, 10),
  };
}

/** What is not JSON is left as text, for the schema to refuse with its place. */
function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}

/** Where an index keeps a crate. */
export function indexPath(crate: string): string {
  const name = crate.toLowerCase();
  if (name.length <= 2) return join(String(name.length), name);
  if (name.length === 3) return join('3', name.slice(0, 1), name);
  return join(name.slice(0, 2), name.slice(2, 4), name);
}

/** Has Cargo refresh its index cache of a crate, and reads it. */
export function fetchIndexCache(crate: string): Buffer {
  // Outside a workspace, no lock file lets Cargo answer without asking the registry.
  const { error, status, stderr } = spawnSync(
    'cargo',
    ['info', '--config', 'net.offline=false', '--', crate],
    { cwd: tmpdir(), encoding: 'utf8' },
  );
  if (error) throw new Error(`Cargo could not be started: ${error.message}`);
  if (status !== 0) throw new Error(`Cargo could not look up ${crate}:\n${stderr.trim()}`);

  const indexes = join(process.env.CARGO_HOME ?? join(homedir(), '.cargo'), 'registry', 'index');
  const [latest] = readdirSync(indexes)
    .map((registry) => join(indexes, registry, '.cache', indexPath(crate)))
    .filter((path) => existsSync(path))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  if (!latest) throw new Error(`Cargo left no index cache of ${crate} in ${indexes}.`);
  return readFileSync(latest);
}
