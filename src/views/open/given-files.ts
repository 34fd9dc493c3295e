// Sorts what was dropped, chosen or pasted into messages, a link, and what may be results.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { beginsAsMessages, byNaturalOrder, roleInFolder } from '../../messages/message-sources.ts';
import { FRAGMENT_START } from '../../run/catalogue.ts';
import { formatCount } from '../../text/format.ts';
import type { MessageFile, MessageInput } from './messages-worker.ts';

const START_BYTES = 100_000;
const LINK = new RegExp(`^\\s*<?https?://[^\\s?]*(\\?\\S*${FRAGMENT_START}[\\w-]*)>?\\s*$`);

/** Empty if it cannot be read, which its reader will say. Undefined for gzip that does not unpack. */
async function startOf(file: Blob): Promise<string | undefined> {
  const part = file.slice(0, START_BYTES);
  const bytes = new Uint8Array(await part.arrayBuffer().catch(() => new ArrayBuffer(0)));
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return legacyHookDecode(bytes);
  const reader = part.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  return reader.read().then(
    ({ value }) => value && legacyHookDecode(value),
    () => undefined,
  );
}

const holdsMessages = (start: string | undefined): boolean =>
  start === undefined || beginsAsMessages(start);

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // Each call gives only some of them.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (some.length === 0) return children.sort((a, b) => byNaturalOrder(a.name, b.name));
    children.push(...some);
  }
}

/** By the rules of `wirerate measure FOLDER`. */
async function filesIn(
  folder: FileSystemDirectoryEntry,
  skipped: string[],
): Promise<MessageFile[]> {
  const children = await childrenOf(folder);
  const names = new Set(children.map(({ name }) => name));
  const lists = children.map(async (entry): Promise<MessageFile[]> => {
    const name = entry.fullPath.slice(1);
    if (entry.isDirectory && !entry.name.startsWith('.'))
      return filesIn(entry as FileSystemDirectoryEntry, skipped);
    const role = roleInFolder(entry.name, (other) => names.has(other));
    if (role) {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      return [{ file, name, ...role }];
    }
    skipped.push(name);
    return [];
  });
  return (await Promise.all(lists)).flat();
}

export const inputOf = (file: File): MessageInput => ({
  name: file.name,
  files: [{ file, name: file.name }],
});

export interface Given {
  /** All of them together are one sample. */
  messages?: MessageInput;
  /** The query string and the fragment of a link with figures. */
  link?: string;
  others: File[];
}

/** `entries` are those of a drop, by which its folders can be read. */
export async function sortGiven(
  files: readonly File[],
  entries: readonly (FileSystemEntry | null)[],
): Promise<Given> {
  const given: Given = { others: [] };
  const inputs: MessageInput[] = [];
  for (const file of files) {
    const folder = entries.find((entry) => entry?.isDirectory && entry.name === file.name);
    const skipped: string[] = [];
    const inside = folder && (await filesIn(folder as FileSystemDirectoryEntry, skipped));
    const first = inside?.find(({ isOptional }) => !isOptional) ?? inside?.[0];
    const start = await startOf(first?.file ?? file);
    const link = LINK.exec(start ?? '')?.[1];
    if (link) given.link = link;
    else if (!holdsMessages(start)) given.others.push(file);
    else inputs.push(inside ? { name: file.name, files: inside, skipped } : inputOf(file));
  }
  const together = {
    name: formatCount(inputs.length, 'file'),
    files: inputs.flatMap((input) => input.files).sort((a, b) => byNaturalOrder(a.name, b.name)),
    skipped: inputs.flatMap(({ skipped = [] }) => skipped),
  };
  return { ...given, messages: inputs.length > 1 ? together : inputs[0] };
}
