// The few lines that encode and decode with a crate or a codec, as the runner's tests compile and run them.
import type { Entry } from './schema.ts';

export interface Snippet {
  /** An entry's name, or a codec's family. */
  entry: string;
  /** Its file then has `compress` and `decompress`, and `const LEVEL` if the family has levels. */
  isCodec?: true;
  /** Of the crate that it was compiled with. */
  version: string;
  /** For a shell, one to a line. */
  commands: string[];
  files: { name: string; text: string }[];
}

/** The numbers that Cargo holds fixed: 1 for 1.2.3, and 0.8 for 0.8.1. */
const seriesOf = (version: string): string | undefined => /^(0\.)*\d+/.exec(version)?.[0];

/** Another series of a crate has another API. */
export const snippetOf = (
  snippets: readonly Snippet[],
  { name, version = '' }: Entry,
): Snippet | undefined =>
  snippets.find(
    (it) => !it.isCodec && it.entry === name && seriesOf(it.version) === seriesOf(version),
  );
