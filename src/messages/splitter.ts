// Cuts a stream of JSON into the texts of its messages, holding one at a time. JSON.parse judges each.

import { ANY } from './list-pointers.ts';

export const LONGEST_MESSAGE_CHARACTERS = 1_000_000;

export interface Piece {
  text: string;
  line: number;
  /** The text ended while it was being read. */
  isLast?: boolean;
}

interface Listener {
  onPiece: (piece: Piece) => void;
  /** With a path: a value at the top has ended, which began at `line`. */
  onDocument?: (line: number, hasList: boolean) => void;
  /** With a path: what is around the messages is not JSON. */
  onBroken?: (line: number) => void;
}

interface Open {
  isArray: boolean;
  /** The key or the index of its present member. */
  member: string | number;
  awaitsKey: boolean;
}

const [QUOTE, BACKSLASH, NEWLINE, RETURN, SPACE, COMMA, COLON] = [...'"\\\n\r ,:'].map((mark) =>
  mark.charCodeAt(0),
) as [number, number, number, number, number, number, number];
const BYTE_ORDER_MARK = 0xfeff;
const opens = (code: number): boolean => code === 0x5b || code === 0x7b;
const closes = (code: number): boolean => code === 0x5d || code === 0x7d;

export class Splitter {
  private readonly outside: Open[] = [];
  private document = { line: 0, hasList: false };
  private previous = 0;
  private isInString = false;
  private isEscaped = false;
  /** The message or the key that is being read. */
  private piece: (Piece & { isKey: boolean }) | undefined;
  private depthInPiece = 0;

  /**
   * Messages are the items of the array at `path`, or without one, the values at the top. A path
   * that ends in a star gives the members of an array or an object.
   */
  constructor(
    private readonly path: readonly string[] | undefined,
    private line: number,
    private readonly listener: Listener,
  ) {}

  private isAmongMessages(): boolean {
    const { path, outside } = this;
    if (!path) return true;
    const isInList =
      path.at(-1) === ANY
        ? outside.length === path.length
        : outside.length === path.length + 1 && Boolean(outside.at(-1)?.isArray);
    return (
      isInList &&
      path.every((step, depth) => step === ANY || String(outside[depth]?.member) === step)
    );
  }

  private finish(lastPart: string): void {
    const { piece } = this;
    if (!piece) return;
    this.piece = undefined;
    this.depthInPiece = 0;
    piece.text += lastPart;
    const open = this.outside.at(-1);
    if (!piece.isKey) return this.listener.onPiece(piece);
    try {
      if (open) Object.assign(open, { member: JSON.parse(piece.text), awaitsKey: false });
    } catch {
      this.listener.onBroken?.(piece.line);
    }
  }

  /** A character that is in no piece and no string. Returns whether it begins a piece. */
  private follow(code: number): boolean {
    const open = this.outside.at(-1);
    if (code === COMMA) {
      if (open?.isArray) open.member = Number(open.member) + 1;
      else if (open) open.awaitsKey = true;
    } else if (closes(code) && open) {
      this.outside.pop();
      const { line, hasList } = this.document;
      if (this.outside.length === 0) this.listener.onDocument?.(line, hasList);
    } else if (code !== COLON && (open?.awaitsKey || this.isAmongMessages())) {
      this.piece = { text: '', line: this.line, isKey: Boolean(open?.awaitsKey) };
      return true;
    } else if (opens(code)) {
      const isArray = code === 0x5b;
      if (!open) this.document = { line: this.line, hasList: false };
      this.outside.push({ isArray, member: 0, awaitsKey: !isArray });
      this.document.hasList ||= this.isAmongMessages();
    } else if (!open) this.listener.onBroken?.(this.line);
    else if (code === QUOTE) this.isInString = true;
    return false;
  }

  write(chunk: string): void {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (code === RETURN || (code === NEWLINE && this.previous !== RETURN)) this.line++;
      this.previous = code;
      if (this.isInString) {
        // A string that meets the end of its line is broken, and so is its message.
        const isBroken = code === NEWLINE || code === RETURN;
        this.isInString = !isBroken && (this.isEscaped || code !== QUOTE);
        this.isEscaped = this.isInString && !this.isEscaped && code === BACKSLASH;
        if (!this.isInString && (isBroken || this.depthInPiece === 0))
          this.finish(chunk.slice(start, at + 1));
        continue;
      }
      // A number or a word ends at whatever follows it.
      if (this.depthInPiece === 0 && (code <= SPACE || code === COMMA || closes(code)))
        this.finish(chunk.slice(start, at));
      if (!this.piece) {
        if (code <= SPACE || code === BYTE_ORDER_MARK || !this.follow(code)) continue;
        start = at;
      }
      if (code === QUOTE) this.isInString = true;
      else if (opens(code)) this.depthInPiece++;
      else if (closes(code) && --this.depthInPiece <= 0) this.finish(chunk.slice(start, at + 1));
    }
    if (!this.piece) return;
    this.piece.text += chunk.slice(start);
    if (this.piece.text.length > LONGEST_MESSAGE_CHARACTERS) this.finish('');
  }

  /** Returns the last line, if a bracket around the messages is still open. */
  end(): number | undefined {
    if (this.outside.length > 0) return this.line;
    if (this.piece) this.piece.isLast = true;
    this.finish('');
    return undefined;
  }
}

/** The values at the top of a whole text. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  const splitter = new Splitter(undefined, 1, { onPiece: (piece) => pieces.push(piece) });
  splitter.write(text);
  splitter.end();
  return pieces;
}
