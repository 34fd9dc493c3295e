// The refusal of a log whose names can be read in more than one way, or in none without help.
import type { Naming } from '../run/catalogue.ts';
import { BadFileError } from '../run/problems.ts';
import { shellWord } from './message-file.ts';

/**
 * The message is for the command. A page shows `doubt`, and offers `choices`.
 *
 * A pattern is one string: `{op}/{crate}/{data}`; `{crate}/{data}=serialize` for names with no
 * operation; or several of these with ` | ` between them.
 */
export class UnclearNamesError extends BadFileError {
  /** Why the names are not read as they stand. */
  readonly doubt: string;
  /** Patterns with which the log opens, the likeliest first. There may be none. */
  readonly choices: readonly Naming[];

  constructor(doubt: string, choices: readonly Naming[]) {
    const offers = choices.map(({ pattern }) => `  --names ${shellWord(pattern)}`);
    const advice =
      offers.length > 0
        ? `Say how to read the names. These patterns fit:\n${offers.join('\n')}`
        : "Say how to read the names, as in --names '{op}/{crate}/{data}'.";
    super(`${doubt}\n${advice}`);
    this.doubt = doubt;
    this.choices = choices;
  }
}
