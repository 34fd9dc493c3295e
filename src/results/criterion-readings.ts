// Finds what looks like a measurement in a `cargo bench` log, where one may span two lines.
import { isKnown, plainLine, readLine, type Amount, type BenchmarkId } from './criterion-line.ts';

/** What could not be read of it is absent. */
export interface Reading {
  lineNumber: number;
  text: string;
  id?: BenchmarkId;
  amount?: Amount;
  /** The file ends in this line, without a line end. */
  isUnterminated?: boolean;
}

/** Cuts one line at a time, since an array of millions keeps the garbage collector busy. */
function* linesIn(log: string): Iterable<{ raw: string; isUnterminated: boolean }> {
  const lineEnd = /\r{0,2}\n|\r/g;
  let start = 0;
  for (let end = lineEnd.exec(log); end; end = lineEnd.exec(log)) {
    yield { raw: log.slice(start, end.index), isUnterminated: false };
    start = lineEnd.lastIndex;
  }
  yield { raw: log.slice(start), isUnterminated: true };
}

/** Joins each long name with the time on a later line. Object spread would be most of its cost. */
export function* readingsIn(log: string): Iterable<Reading> {
  let awaitingTime: (Reading & { id: BenchmarkId }) | undefined;
  let lineNumber = 0;
  for (const { raw, isUnterminated } of linesIn(log)) {
    lineNumber++;
    if (!raw.includes('/') && !raw.includes('time')) continue;
    const text = plainLine(raw);
    const line = readLine(text);
    if (line.kind === 'noise') continue;
    // A printed path has the shape of a name, and must not take the time of a real one.
    if (line.kind === 'name' && awaitingTime && isKnown(awaitingTime.id) && !isKnown(line.id)) {
      yield { lineNumber, text };
      continue;
    }
    if (line.kind === 'time') yield { lineNumber, text, id: awaitingTime?.id, amount: line.amount };
    else if (awaitingTime) yield awaitingTime;
    awaitingTime = line.kind === 'name' ? { lineNumber, text, id: line.id } : undefined;
    if (line.kind === 'measurement') {
      yield { lineNumber, text, id: line.id, amount: line.amount, isUnterminated };
    }
  }
  if (awaitingTime) yield awaitingTime;
}
