// `wirerate build`: writes the site into a folder that may hold other things. A manifest says which
// files are ours.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import * as z from 'zod/mini';
import { CommandError, UsageError } from './errors.ts';
import { readAddedRuns, siteWith } from './packaged-site.ts';
import { writeStaged, type NewFile } from './staged-write.ts';
import type { SiteFiles } from './static-server.ts';

const PAGE_NAME = 'index.html';
const MANIFEST_NAME = '.wirerate-manifest.json';
const MANIFEST_FORMAT = 'wirerate-build';

const staysInside = (path: string): boolean => !path.split(/[/\\]/).includes('..');

const manifestSchema = z.object({
  format: z.literal(MANIFEST_FORMAT),
  files: z.array(z.object({ path: z.string().check(z.refine(staysInside)), sha256: z.string() })),
});
type Listed = z.infer<typeof manifestSchema>['files'];

const sha256Of = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('hex');

/** Links count as `other` at every step of the path, since they may lead out of the folder. */
function kindAt(folder: string, path: string): 'nothing' | 'file' | 'other' {
  const steps = path.split('/');
  for (let depth = 1; depth <= steps.length; depth++) {
    const stats = lstatSync(join(folder, ...steps.slice(0, depth)), { throwIfNoEntry: false });
    if (!stats) return 'nothing';
    if (!(depth < steps.length ? stats.isDirectory() : stats.isFile())) return 'other';
  }
  return 'file';
}

function readManifest(folder: string): Listed {
  if (kindAt(folder, MANIFEST_NAME) !== 'file') return [];
  const path = join(folder, MANIFEST_NAME);
  const text = readFileSync(path, 'utf8');
  try {
    return manifestSchema.parse(JSON.parse(text)).files;
  } catch {
    throw new CommandError(`${path} is damaged, so nothing was changed. Choose another --out.`);
  }
}

function manifestOf(files: Listed): NewFile {
  return [MANIFEST_NAME, `${JSON.stringify({ format: MANIFEST_FORMAT, files })}\n`];
}

function refuseToOverwrite(folder: string, [first, ...others]: readonly string[]): void {
  if (first === undefined) return;
  const more = others.length > 0 ? ` (and ${others.length} more)` : '';
  throw new CommandError(
    `Cannot write ${join(folder, first)}${more}: something is in the way that "wirerate build" ` +
      'did not write, or that was edited since. Nothing was changed. Move it, or choose another --out.',
  );
}

/** Replaces and deletes only files that are still exactly as an earlier build wrote them. */
async function writeSite(folder: string, files: SiteFiles): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new CommandError(`${folder} is a file, and --out needs a folder.`);
  }
  const earlier = readManifest(folder).filter(
    ({ path, sha256 }) =>
      kindAt(folder, path) === 'file' && sha256Of(readFileSync(join(folder, path))) === sha256,
  );
  const ours = new Set(earlier.map(({ path }) => path));
  refuseToOverwrite(folder, [
    ...(kindAt(folder, MANIFEST_NAME) === 'other' ? [MANIFEST_NAME] : []),
    ...[...files.keys()].filter((path) => !ours.has(path) && kindAt(folder, path) !== 'nothing'),
  ]);

  const current = [...files].map(([path, content]) => ({ path, sha256: sha256Of(content) }));
  // The folder cannot be swapped whole: it may be the current one, or a mount point. But the files
  // that a page needs are named after their content, so the old site is whole until its page is
  // replaced, and the new one from then on.
  const pageLast = [...files].sort(([a], [b]) => Number(a === PAGE_NAME) - Number(b === PAGE_NAME));
  // Both builds are listed meanwhile, so that the next build can clear up after a killed one.
  const inOrder = [manifestOf([...earlier, ...current]), ...pageLast];
  const finalManifest = manifestOf(current);
  await writeStaged(folder, [...inOrder, finalManifest], (stagedPathOf) => {
    function moveIn(file: NewFile): void {
      const path = join(folder, file[0]);
      mkdirSync(dirname(path), { recursive: true });
      renameSync(stagedPathOf(file), path);
    }
    inOrder.forEach(moveIn);
    for (const path of ours) if (!files.has(path)) rmSync(join(folder, path), { force: true });
    moveIn(finalManifest);
  });
}

function siteUrlOf(text: string): string {
  if (!/^https?:/i.test(text) || !URL.canParse(text)) {
    throw new UsageError(
      `--url needs an address such as https://example.org/wirerate, not "${text}".`,
    );
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/$/, '');
}

export async function buildCommand(args: string[]): Promise<void> {
  const options = {
    out: { type: 'string' },
    url: { type: 'string' },
    names: { type: 'string' },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!values.out) throw new UsageError('build needs --out DIR, the folder to write the site to.');

  const { files, runCount } = siteWith(
    readAddedRuns(positionals, values.names),
    values.url && siteUrlOf(values.url),
  );
  await writeSite(values.out, files);
  console.log(`Wrote a site with ${runCount} runs to ${values.out}`);
}
