// `npm run wasm`: builds the modules, and records what from.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FOLDER, hashesNow, MODULES, RECORD } from './sources.ts';

const PLATFORM = 'wasm32-unknown-unknown';
const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? join(FOLDER, '../target'));
const VENDOR = join(TARGET, 'wasm-vendor');

const run = (command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd: FOLDER, encoding: 'utf8', stdio: [0, 'pipe', 2] });

/** From 64 KiB of input, lz4_flex hashes otherwise on 32 bits. This gives it a server's hash. */
function patchLz4(): void {
  const path = join(VENDOR, 'lz4_flex/src/block/hashtable.rs');
  const source = readFileSync(path, 'utf8');
  const narrow = 'hash(super::compress::get_batch(input, pos)) as usize';
  const wide = `((u64::from_le_bytes(input[pos..pos + 8].try_into().unwrap()) << 24)
    .wrapping_mul(889523592379) >> 48) as usize`;
  if (!source.includes(narrow)) throw new Error(`${path} has changed. Look at its hashes again.`);
  writeFileSync(path, source.replace(narrow, wide));
  const sums = join(VENDOR, 'lz4_flex/.cargo-checksum.json');
  const { package: whole } = JSON.parse(readFileSync(sums, 'utf8')) as { package: string };
  writeFileSync(sums, JSON.stringify({ files: {}, package: whole }));
}

run('cargo', 'vendor', '--locked', '--quiet', '--respect-source-config', VENDOR);
patchLz4();
const settings = {
  'source.crates-io.replace-with': 'patched',
  'source.patched.directory': VENDOR,
  // A panic's place would otherwise name the builder's folders.
  'build.rustflags': [`--remap-path-prefix=${VENDOR}=crates`],
};
run(
  'cargo',
  ...['build', '--release', '--locked', '--bins', '--target', PLATFORM, '--target-dir', TARGET],
  ...Object.entries(settings).map(([key, value]) => `--config=${key}=${JSON.stringify(value)}`),
);
for (const name of MODULES) {
  const built = readFileSync(join(TARGET, PLATFORM, `release/${name}.wasm`));
  writeFileSync(join(FOLDER, `built/${name}.wasm`), built);
}
const tools = ['rustc', 'clang'].map((tool) => run(tool, '--version').split('\n')[0]);
writeFileSync(RECORD, `${JSON.stringify({ tools, sha256: hashesNow() }, null, 2)}\n`);
