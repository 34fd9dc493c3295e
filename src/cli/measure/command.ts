// `wirerate measure`: from a file of messages to a ranking of them.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readRunFile } from '../../build/run-files.ts';
import { namingFile } from '../../run/problems.ts';
import { LONGEST_NAME } from '../../run/schema.ts';
import { formatCount, formatPlain } from '../../text/format.ts';
import { CommandError, UsageError } from '../errors.ts';
import { parsePort, serveRuns } from '../serve.ts';
import { writeNewFile } from '../staged-write.ts';
import { CACHE_FOLDER, openCache } from './cache.ts';
import { checkRust, shortHash, withProgram } from './cargo.ts';
import { chosenEntries } from './entries.ts';
import { writeExactly } from '../../messages/exact-json.ts';
import { checkFieldCount, doubtText, inferTypes, type Overrides } from '../../messages/infer.ts';
import { parseTypes } from '../../messages/parse-types.ts';
import { sampleNote, sampleText } from '../../messages/read-messages.ts';
import { ROOT_NAME, typesText, type Types } from '../../messages/rust-types.ts';
import { checkWritingBack } from '../../messages/write-back.ts';
import { sampleMessages, STANDARD_INPUT, type Message } from './sample.ts';
import { checkWrittenBack } from './written-back.ts';

const options = {
  at: { type: 'string' },
  types: { type: 'string' },
  map: { type: 'string', multiple: true },
  struct: { type: 'string', multiple: true },
  entries: { type: 'string' },
  out: { type: 'string' },
  port: { type: 'string' },
  'keep-sample': { type: 'boolean', default: false },
} as const;

/** Both directions, and all the work that the user's own types would cost. */
const FIRST_VIEW = { batch: '1', mode: 'roundtrip', cores: '1', convert: '1' };
const TYPES_HEADER = `// One message is a ${ROOT_NAME}. Edit these and measure again; every crate's derives are added for you.\n\n`;

/** Before minutes are spent on what could not be saved. */
function checkOut(path: string): void {
  if (existsSync(path)) throw new CommandError(`${path} already exists. Choose another --out.`);
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  accessSync(folder, constants.W_OK);
}

/** A path may be written as for --at: `/a/b` or `.a.b`. */
function overridesOf(maps: string[] = [], structs: string[] = []): Overrides {
  const both = maps.find((path) => structs.includes(path));
  if (both !== undefined) throw new UsageError(`${both} cannot be both a map and a struct.`);
  const pointer = (path: string): string =>
    path.startsWith('/') ? path : `/${path.replace(/^\./, '').replaceAll('.', '/')}`;
  return new Map([
    ...maps.map((path) => [pointer(path), 'map'] as const),
    ...structs.map((path) => [pointer(path), 'struct'] as const),
  ]);
}

async function typesFor(
  messages: readonly Message[],
  path: string | undefined,
  overrides: Overrides,
): Promise<Types> {
  if (path !== undefined && existsSync(path)) {
    if (overrides.size > 0)
      throw new UsageError(
        `--map and --struct do not change ${path}. Edit it, or name a new file.`,
      );
    return namingFile(path, () => parseTypes(legacyHookDecode(readFileSync(path))));
  }
  const values = messages.map(({ value }) => value);
  const types = inferTypes(values, overrides);
  for (const doubt of types.doubts.filter(({ why }) => why !== 'asked')) {
    const other = doubt.choice === 'map' ? 'struct' : 'map';
    console.warn(`${doubtText(doubt)} If it is a ${other}, add --${other} and that path.`);
  }
  if (path !== undefined) await writeNewFile(path, TYPES_HEADER + typesText(types));
  return types;
}

export async function measureCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [input, ...others] = positionals;
  if (!input || others.length > 0)
    throw new UsageError('measure needs exactly one FILE or FOLDER of JSON messages.');
  const entries = chosenEntries(values.entries);
  const overrides = overridesOf(values.map, values.struct);
  const port = parsePort(values.port);
  if (values.out !== undefined) checkOut(values.out);

  console.warn(`Reading ${input === STANDARD_INPUT ? 'standard input' : input}…`);
  const { messages, total, warnings } = await sampleMessages(input, values.at);
  for (const warning of warnings) console.warn(warning);
  const sampled = sampleText({ messages, total });
  const types = await typesFor(messages, values.types, overrides);
  const editing =
    values.types === undefined
      ? 'To edit them, run again with --types types.rs'
      : `To change them, edit ${values.types} and run again.`;
  try {
    checkFieldCount(types);
  } catch (error) {
    // They are too many to print, but the way to cut them down still holds.
    console.warn(`${sampled} Their types are not shown. ${editing}`);
    throw error;
  }
  console.warn(`${sampled} Their types:\n\n${typesText(types)}\n${editing}\n`);
  checkWritingBack(types, messages);

  openCache();
  checkRust();
  console.warn(
    `Building ${formatCount(entries.length, 'entry', 'entries')}. The first build takes a few minutes.`,
  );
  const name =
    parse(resolve(input === STANDARD_INPUT ? 'messages' : input.replace(/\.gz$/i, '')))
      .name.slice(0, LONGEST_NAME / 2)
      .replace(/\p{Surrogate}$/u, '') || 'messages';
  const texts = messages.map(({ place, value }): [string, string] => [place, writeExactly(value)]);
  const lines = texts.map(([, text]) => text);
  const json = await withProgram(types, entries, async (program) => {
    const writtenBytes = checkWrittenBack(types, messages, await program.writeBack(lines));
    const readBytes = Buffer.byteLength(lines.join('')) / lines.length;
    console.warn(
      `Every message writes back equal. The mean size is ${formatPlain(readBytes, 4)} bytes in the input, without its white space, and ${formatPlain(writtenBytes, 4)} from serde_json.`,
    );
    console.warn('Measuring, for a minute or two. Keep the computer otherwise idle.');
    return program.measure({
      name,
      revision: shortHash(typesText(types) + lines.join('\n')),
      keepsContent: values['keep-sample'],
      notes: [sampleNote({ messages, total })],
      messages: texts,
    });
  });

  const kept = join(
    CACHE_FOLDER,
    'runs',
    `${name}-${new Date().toISOString().replace(/:|\..*/g, '')}.json`,
  );
  const path = await writeNewFile(values.out ?? kept, json).then(
    () => values.out ?? kept,
    async (error: Error) => {
      await writeNewFile(kept, json);
      throw new CommandError(`${error.message} The run is in ${kept}`);
    },
  );
  console.log(`Wrote ${path}`);
  if (values.out === undefined) await serveRuns([readRunFile(path)], port, FIRST_VIEW);
}
