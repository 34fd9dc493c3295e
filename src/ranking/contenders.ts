// Sorts a data set's rows into those that can be ranked under a workload and those that cannot.
import { codecsOf, NO_CODEC, type Codec } from '../run/codecs.ts';
import { identifier, rowKey, type RowIdentity } from '../run/rows.ts';
import type { Figure, Gap, Row, Run } from '../run/schema.ts';
import type { Slice } from '../run/slice.ts';
import { costOf, type Cost } from './costs.ts';
import { bestFigure, receiveFigure, receiveLabel, variantLabel } from './variants.ts';
import { RECEIVE_STYLES, type Mode, type Workload } from './workload.ts';

export type RunFacts = Pick<Run, 'entries' | 'harness' | 'codecs'>;

export interface Contender extends RowIdentity {
  send?: Figure;
  receive?: Figure;
  sizeNote?: string;
  /** One for each usable compression; never empty. */
  costs: Cost[];
}

export interface LeftOut extends RowIdentity {
  reason: string;
  /** The smallest change of settings that would bring the row back, if there is one. */
  remedy?: Partial<Workload>;
}

export interface CostedRows {
  contenders: Contender[];
  leftOut: LeftOut[];
}

/** "none", then the run's codecs that have a size in these rows. */
export function codecsIn(run: Pick<Run, 'codecs'>, rows: readonly Row[]): string[] {
  const hasSize = (codec: string): boolean => rows.some((row) => bestFigure(row.figures, codec));
  return [NO_CODEC, ...run.codecs.map(({ id }) => id).filter(hasSize)];
}

function whyNotReceivable({ figures }: Row, workload: Workload): string {
  const unchecked = receiveFigure(figures, { ...workload, trusted: true });
  if (unchecked?.validation === 'unknown')
    return 'The run does not say whether it validates input.';
  if (unchecked) return 'Its only receive time skips validation.';
  return receiveFigure(figures, { ...workload, receive: 'inplace', trusted: true })
    ? 'The run did not time decoding it into owned values.'
    : 'The run has no receive time for it.';
}

/** The row as a contender, or the reason why it is none. */
function enter(
  identity: RowIdentity,
  measured: { row: Row; messages: number; harness: Run['harness']; codecs: Codec[] },
  workload: Workload,
): Contender | string {
  const { figures } = measured.row;
  if (identity.entry.needsTrust && !workload.trusted) return 'It cannot validate what it receives.';

  const sends = workload.timesBothEnds || workload.mode !== 'receive';
  const receives = workload.timesBothEnds || workload.mode !== 'send';
  const send = sends ? bestFigure(figures, 'serialize', workload.convert) : undefined;
  if (sends && !send) return 'The run has no serialize time for it.';
  const receive = receives ? receiveFigure(figures, workload) : undefined;
  if (receives && !receive) return whyNotReceivable(measured.row, workload);

  const timed = { ...measured, coreSpeed: workload.coreSpeed ?? 1, send, receive };
  const costs = measured.codecs.flatMap(
    (codec) => (workload.codecs.includes(codec.id) && costOf(timed, codec, workload)) || [],
  );
  if (costs.length === 0) return 'The run lacks its size or time with any allowed compression.';
  return { ...identity, send, receive, sizeNote: measured.row.sizeNote, costs };
}

function remediesFor(workload: Workload): Partial<Workload>[] {
  const styles = RECEIVE_STYLES.slice(RECEIVE_STYLES.indexOf(workload.receive) + 1);
  const ofTimes: Partial<Workload>[] = [
    ...styles.map((receive) => ({ receive })),
    { trusted: true },
    ...styles.map((receive) => ({ receive, trusted: true })),
  ];
  const codecs = [NO_CODEC, ...workload.codecs];
  return [...ofTimes, { codecs }, ...ofTimes.map((remedy) => ({ ...remedy, codecs }))];
}

export function costRows(run: RunFacts, dataset: Slice, workload: Workload): CostedRows {
  const identify = identifier(run.entries);
  const { rows, gaps, messages = 1 } = dataset;
  const costed: CostedRows = { contenders: [], leftOut: [] };
  const codecs = codecsOf(run);
  const seen = new Set<string>();

  for (const row of rows) {
    const identity = identify(row);
    seen.add(identity.key);
    // The path that survives an added field may be the one that is missing, so no other stands in.
    const missing =
      workload.survivesAddedField &&
      gaps.find((gap) => gap.measurement === 'deserialize' && rowKey(gap) === identity.key);
    if (missing) {
      costed.leftOut.push({ ...identity, reason: missing.reason });
      continue;
    }
    const measured = { row, messages, harness: run.harness, codecs };
    const outcome = enter(identity, measured, workload);
    if (typeof outcome !== 'string') {
      costed.contenders.push(outcome);
      continue;
    }
    const remedy = remediesFor(workload).find(
      (change) => typeof enter(identity, measured, { ...workload, ...change }) !== 'string',
    );
    const recorded = remedy ? undefined : gaps.find((gap: Gap) => rowKey(gap) === identity.key);
    costed.leftOut.push({ ...identity, reason: recorded?.reason ?? outcome, remedy });
  }
  for (const gap of gaps) {
    if (seen.has(rowKey(gap))) continue;
    seen.add(rowKey(gap));
    costed.leftOut.push({ ...identify(gap), reason: gap.reason });
  }
  return costed;
}

/** Names the times behind a contender's rate, where they are not the plain ones. */
export function variantOf({ send, receive }: Contender, labelOf = variantLabel): string {
  return [send && labelOf(send), receive && receiveLabel(receive, labelOf)]
    .filter(Boolean)
    .join('; ');
}

export const lacksSizes = ({ rows }: Slice): boolean =>
  rows.length > 0 && rows.every(({ figures }) => figures.every(({ unit }) => unit !== 'bytes'));

/** The direction asked for, unless the figures time only the other one. */
export function timedMode({ rows }: Slice, asked: Mode): Mode {
  const has = (measurement: string): boolean =>
    rows.some(({ figures }) => bestFigure(figures, measurement));
  const [sends, receives] = [has('serialize'), has('deserialize')];
  return sends === receives ? asked : sends ? 'send' : 'receive';
}
