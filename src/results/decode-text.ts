import { BadFileError } from './problems.ts';

/** A file's text: UTF-8, or UTF-16 with a byte order mark, as PowerShell writes it. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = 'UTF-8';
  if (first === 0xff && second === 0xfe) encoding = 'UTF-16LE';
  if (first === 0xfe && second === 0xff) encoding = 'UTF-16BE';
  try {
    // Without `fatal`, a name or a credit in another encoding would be garbled silently.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new BadFileError(`It is not valid ${encoding} text. Save it as UTF-8.`);
  }
}
