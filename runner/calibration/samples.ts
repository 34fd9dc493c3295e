// The messages that calibrate the page's times, and those on which its sizes are checked.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LoadModule } from '../../src/estimate/sizer.ts';
import { inferTypes } from '../../src/messages/infer.ts';
import { readMessages, type Message } from '../../src/messages/read-messages.ts';
import type { Types } from '../../src/messages/rust-types.ts';
import { GENERATED_SHAPES, generatedLines } from './generated-files.ts';

export const ROOT = join(import.meta.dirname, '../..');
const VEGA = join(
  process.env.WIRERATE_REAL_DATA ?? join(ROOT, 'runner/real-data/node_modules/vega-datasets'),
  'data',
);
export const hasRealData = existsSync(VEGA);

const GENERATED_MESSAGES = 1000;

const REAL_FILES: Record<string, [file: string, pointer?: string]> = {
  quakes: ['earthquakes.json', '/features'],
  flights: ['flights-5k.json'],
  movies: ['movies.json'],
  cars: ['cars.json'],
  football: ['football.json'],
  countries: ['countries.json'],
  gallery: ['gallery-examples.json'],
  borders: ['world-110m.json', '/arcs'],
  counties: ['us-10m.json', '/objects/counties/geometries'],
  terrain: ['platformer-terrain.json'],
  budget: ['budget.json'],
  contributions: ['political-contributions.json'],
  penguins: ['penguins.json'],
  unemployment: ['unemployment-across-industries.json'],
  resources: ['../datapackage.json', '/resources'],
};

export const SHAPES = [...Object.keys(REAL_FILES), ...Object.keys(GENERATED_SHAPES)];
export const isReal = (shape: string): boolean => shape in REAL_FILES;

export interface Shape {
  types: Types;
  files: Message[][];
}

async function messagesIn(name: string, bytes: Uint8Array, pointer?: string): Promise<Message[]> {
  return (await readMessages([{ name, chunks: [bytes] }], { name, pointer })).messages;
}

export async function shapeNamed(name: string): Promise<Shape> {
  const [file, pointer] = REAL_FILES[name] ?? [];
  const contents = file
    ? [readFileSync(join(VEGA, file))]
    : (GENERATED_SHAPES[name] ?? []).map((draw) =>
        Buffer.from(generatedLines(draw, GENERATED_MESSAGES)),
      );
  const files = await Promise.all(contents.map((bytes) => messagesIn(name, bytes, pointer)));
  return { files, types: inferTypes(files.flat().map(({ value }) => value)) };
}

export const loadModule: LoadModule = (name) =>
  WebAssembly.compile(readFileSync(join(ROOT, `runner/wasm/built/${name}.wasm`)));
