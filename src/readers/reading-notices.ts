// What a reader left out of a file that still opens.
import type { Naming } from '../run/catalogue.ts';
import type { Run } from '../run/schema.ts';

export interface OpenedRun {
  run: Run;
  /** What was left out or assumed. Also kept in `run.notes`. */
  notices: string[];
  /** Present where the names in a log were interpreted. */
  naming?: Naming;
}

const MOST_LISTED_OF_A_KIND = 20;

const KINDS = {
  unnamed: 'benchmarks that are left out for their names',
  unreadable: 'lines that could not be read',
  unusable: 'figures that no measurement can have',
  garbled: 'names that may be garbled',
  repeat: 'repeated measurements',
  interval: 'intervals that reach down to 0',
  cut: 'signs that the run was cut short',
};
export type NoticeKind = keyof typeof KINDS;

/** Lists the first notices of each kind and counts the rest, so that no kind hides another. */
export class Notices {
  private readonly listed: string[] = [];
  private readonly counts = new Map<NoticeKind, number>();

  /** `sentence` is called only if it will be listed: a file may give millions of notices. */
  add(kind: NoticeKind, sentence: () => string): void {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    if (count <= MOST_LISTED_OF_A_KIND) this.listed.push(sentence());
  }

  sentences(): string[] {
    const totals = [...this.counts]
      .filter(([, count]) => count > MOST_LISTED_OF_A_KIND)
      .map(
        ([kind, count]) =>
          `In all there are ${count} ${KINDS[kind]}; the first ${MOST_LISTED_OF_A_KIND} are listed.`,
      );
    return [...this.listed, ...totals];
  }
}
