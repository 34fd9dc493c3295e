/** A failure whose message tells the person at the terminal all that they need. */
export class CommandError extends Error {
  override name = 'CommandError';
}

/** The command line itself is wrong. */
export class UsageError extends CommandError {
  override name = 'UsageError';
}

/** Node's name for a failure, such as ENOENT. */
export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

/** A name from someone's file must not move the cursor, or reverse the line. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
