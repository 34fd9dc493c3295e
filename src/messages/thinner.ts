// Keeps a fair sample of a stream whose length is unknown: one block of neighbours from each of
// its equal parts, which double in length whenever the sample outgrows its limits.

const MOST_MESSAGES = 10_000;
const MOST_CHARACTERS = 8_000_000;
/** Memory goes by values, of which a list of digits has one in every two characters. */
const MOST_VALUES = 1_000_000;
/** Halving fewer for their values could leave too few messages to measure. */
const LEAST_BLOCKS_HALVED = 10;
/** Neighbours stay together, since a batch of them compresses as it will when it is sent. */
const BLOCK_MESSAGES = 256;
/** Large messages make shorter blocks, so that the sample still has many. */
const BLOCK_CHARACTERS = 250_000;

export interface Kept {
  name: string;
  line: number;
  /** A copy, since the text is a slice that would keep its whole chunk in memory. */
  bytes: Uint8Array;
}

interface Block {
  number: number;
  kept: Kept[];
  count: number;
  characters: number;
  /** Roughly, and only of a block that is kept. */
  values: number;
}

const blockOf = (number: number): Block => ({
  number,
  kept: [],
  count: 0,
  characters: 0,
  values: 0,
});
const encoder = new TextEncoder();

/**
 * Whether a block is the one kept of its part, after this many doublings. Each doubling keeps one
 * of two by a hash, since always taking the first would fall in step with traffic that repeats.
 */
function survives(blockNumber: number, doublings: number): boolean {
  for (let level = 0; level < doublings; level++) {
    const mixed = Math.imul((blockNumber >>> (level + 1)) * 32 + level + 1, 0x9e3779b9);
    const coin = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b) >>> 31;
    if (((blockNumber >>> level) & 1) !== coin) return false;
  }
  return true;
}

export class Thinner {
  total = 0;
  private blocks: Block[] = [];
  private block = blockOf(0);
  private isKeeping = true;
  private doublings = 0;

  add(name: string, line: number, text: string): void {
    const { block } = this;
    this.total++;
    block.count++;
    block.characters += text.length;
    if (this.isKeeping) {
      block.kept.push({ name, line, bytes: encoder.encode(text) });
      block.values += text.length - text.replace(/[,[{]/g, '').length;
    }
    if (block.count === BLOCK_MESSAGES || block.characters >= BLOCK_CHARACTERS) this.endBlock();
  }

  private endBlock(): void {
    if (this.isKeeping) this.blocks.push(this.block);
    const sum = (key: 'count' | 'characters' | 'values'): number =>
      this.blocks.reduce((total, block) => total + block[key], 0);
    const isDense = this.blocks.length >= LEAST_BLOCKS_HALVED && sum('values') > MOST_VALUES;
    if (isDense || sum('count') > MOST_MESSAGES || sum('characters') > MOST_CHARACTERS) {
      this.doublings++;
      this.blocks = this.blocks.filter(({ number }) => survives(number, this.doublings));
    }
    this.block = blockOf(this.block.number + 1);
    this.isKeeping = survives(this.block.number, this.doublings);
  }

  end(): Kept[] {
    this.endBlock();
    return this.blocks.flatMap((block) => block.kept);
  }
}
