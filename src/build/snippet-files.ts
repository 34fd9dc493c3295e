// Reads the runner's snippets, which needs no Rust.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Snippet } from '../run/snippets.ts';

interface Dependency {
  /** `bincode@1` picks one of several major versions. */
  crate: string;
  features?: string[];
  defaultFeatures?: boolean;
}

interface Program {
  files: string[];
  dependencies: Dependency[];
  buildDependencies?: Dependency[];
}

interface Listed {
  program: Program;
  generate?: string;
}

export function readSnippets(runnerFolder: string): Snippet[] {
  const read = (...path: string[]): string => readFileSync(join(runnerFolder, ...path), 'utf8');
  const [manifest, lock] = [read('Cargo.toml'), read('Cargo.lock')];

  function locked({ crate }: Dependency): { name: string; version: string } {
    const [name = '', major] = crate.split('@');
    const pattern = `name = "${name}"\\s+version = "(${major ? `${major}\\.` : ''}[\\d.]+)`;
    const version = new RegExp(pattern).exec(lock)?.[1];
    if (!version) throw new Error(`runner/Cargo.lock has no ${crate}.`);
    return { name, version };
  }

  function cargoAdd(dependency: Dependency, flag: string): string {
    const { name, version } = locked(dependency);
    const isPinned = manifest.includes(`${name} = { version = "=`);
    const { features = [], defaultFeatures = true } = dependency;
    return [
      `cargo add ${flag}${name}@${isPinned ? '=' : ''}${version}`,
      !defaultFeatures && '--no-default-features',
      features.length > 0 && `-F ${features.join(',')}`,
    ]
      .filter(Boolean)
      .join(' ');
  }

  const snippet = (entry: string, folder: string, { program, generate }: Listed): Snippet => ({
    entry,
    version: locked(program.dependencies[0] ?? { crate: entry }).version,
    commands: [
      ...program.dependencies.map((it) => cargoAdd(it, '')),
      ...(program.buildDependencies ?? []).map((it) => cargoAdd(it, '--build ')),
      ...(generate ? [generate] : []),
    ],
    files: program.files.map((name) => ({ name, text: read('snippets', folder, name).trimEnd() })),
  });

  const entries = JSON.parse(read('snippets', 'index.json')) as Record<string, Listed>;
  const codecs = JSON.parse(read('snippets', 'codecs', 'index.json')) as Record<string, Program>;
  return [
    ...Object.entries(entries).map(([entry, listed]) => snippet(entry, entry, listed)),
    ...Object.entries(codecs).map(([family, program]): Snippet => ({
      ...snippet(family, 'codecs', { program }),
      isCodec: true,
    })),
  ];
}
