import { BadFileError } from './problems.ts';

/** Without a byte order mark, UTF-16 shows in the zero halves of its first characters. */
function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'UTF-16LE';
  if (first === 0xfe && second === 0xff) return 'UTF-16BE';
  if (first && second === 0 && third && fourth === 0) return 'UTF-16LE';
  if (first === 0 && second && third === 0 && fourth) return 'UTF-16BE';
  return 'UTF-8';
}

/** A file's text: UTF-8, or UTF-16 as PowerShell writes it. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    // Without `fatal`, a name or a credit in another encoding would be garbled silently.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new BadFileError(`It is not valid ${encoding} text. Save it as UTF-8.`);
  }
}

/** For bytes that `decodeText` refuses. A file with no valid UTF-8 "µ" is taken as Windows-1252. */
export function decodeLoosely(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  const isAnsi = encoding === 'UTF-8' && text.includes('\uFFFDs') && !/[µμ]s/.test(text);
  return isAnsi ? new TextDecoder('windows-1252').decode(bytes) : text;
}
