// Exact sizes, from the real crates and codecs in runner/wasm.
import { isApart, sizeOf, type Batch } from '../run/batches.ts';
import type { Run } from '../run/schema.ts';
import { totalOf, type Contents } from './contents.ts';
import { FORMATS } from './formats.ts';
import type { Taped } from './taped-messages.ts';

export type ModuleName = 'sizes' | 'brotli';
export type LoadModule = (name: ModuleName) => Promise<WebAssembly.Module>;

/** In the order of runner/wasm/src/bin/sizes/main.rs, which describes these functions too. */
const FAMILIES = ['zlib', 'zstd', 'lz4', 'snappy'];

interface Memory {
  memory: WebAssembly.Memory;
  reserve(bytes: number): number;
}

interface SizesExports extends Memory {
  load(): void;
  choose(size: number, isApart: number): number;
  chosen(): number;
  write(format: number): number;
  plain(output: number): number;
  compressed(output: number, family: number, level: number): number;
  with_brotli(output: number, level: number): number;
  with_dictionary(output: number, format: number): number;
}

interface BrotliExports extends Memory {
  compressed(level: number): number;
}

/** The messages that fill one batch, as every format writes them. */
export interface Written {
  messages: number;
  /** How many batches they make. */
  batches: number;
  contents: Contents;
  /** Of the types, all told. */
  fields: number;
  /** For each format, its place in `bytes`, unless it cannot take the messages. */
  outputs: (number | undefined)[];
  /** Of each different output. */
  bytes: number[];
}

function send(parts: readonly Uint8Array[], to: Memory): void {
  let at = to.reserve(parts.reduce((sum, { length }) => sum + length, 0));
  for (const part of parts) {
    new Uint8Array(to.memory.buffer).set(part, at);
    at += part.length;
  }
}

const found = (answer: number): number | undefined => (answer < 0 ? undefined : answer);

export interface Sizer {
  /** Whether there are enough messages for it, with none repeated. */
  fills(batch: Batch): boolean;
  write(batch: Batch): Written;
  /** Of an output of the batch that was written last. */
  compress(output: number, codec: Run['codecs'][number]): Promise<number | undefined>;
}

export async function openSizer(
  { tape, contents, fields }: Taped,
  load: LoadModule,
): Promise<Sizer> {
  let brotli: BrotliExports | undefined;
  const page = {
    brotli(level: number, at: number, length: number): number | undefined {
      if (brotli) send([new Uint8Array(sizes.memory.buffer, at, length)], brotli);
      return brotli?.compressed(level);
    },
  };
  const exportsOf = async <T>(name: ModuleName): Promise<T> =>
    (await WebAssembly.instantiate(await load(name), { page })).exports as T;
  const sizes = await exportsOf<SizesExports>('sizes');
  send(tape, sizes);
  sizes.load();

  const lengthOf = (batch: Batch): number => Number(sizeOf(batch)) || 0;
  let outputs: Written['outputs'] = [];
  return {
    fills: (batch) => batch === '1' || contents.length >= (lengthOf(batch) || 2),
    write(batch) {
      const count = sizes.choose(lengthOf(batch), Number(isApart(batch)));
      const chosen = [...new Uint32Array(sizes.memory.buffer, sizes.chosen(), count)];
      outputs = FORMATS.map((_, format) => found(sizes.write(format)));
      return {
        messages: count,
        batches: count / (lengthOf(batch) || count),
        contents: totalOf(chosen.flatMap((index) => contents[index] ?? [])),
        fields,
        outputs,
        bytes: [...new Set(outputs)].flatMap((it) => (it === undefined ? [] : sizes.plain(it))),
      };
    },
    async compress(output, { family = '', level = 0, needs }) {
      if (needs?.includes('dictionary'))
        return found(sizes.with_dictionary(output, outputs.indexOf(output)));
      if (family !== 'brotli')
        return found(sizes.compressed(output, FAMILIES.indexOf(family), level));
      brotli ??= await exportsOf<BrotliExports>('brotli');
      return found(sizes.with_brotli(output, level));
    },
  };
}
