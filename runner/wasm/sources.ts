// What the built modules are made from, so that a test can tell when they are stale.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

export const FOLDER = import.meta.dirname;
export const MODULES = ['sizes', 'brotli'];
export const RECORD = join(FOLDER, 'built/record.json');

/** By path from this folder: every source, the runner's that it includes, and the built files. */
export function hashesNow(): Record<string, string> {
  const own = readdirSync(join(FOLDER, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.rs'))
    .map((path) => `src/${path.replaceAll('\\', '/')}`);
  const library = readFileSync(join(FOLDER, 'src/lib.rs'), 'utf8');
  const included = [...library.matchAll(/#\[path = "(.*?)"]/g)].map(([, path = '']) =>
    posix.join('src', path),
  );
  const built = MODULES.map((name) => `built/${name}.wasm`);
  const paths = ['Cargo.toml', 'Cargo.lock', 'rebuild.ts', ...own.sort(), ...included, ...built];
  return Object.fromEntries(
    paths.map((path) => [
      path,
      createHash('sha256')
        .update(readFileSync(join(FOLDER, path)))
        .digest('hex'),
    ]),
  );
}
