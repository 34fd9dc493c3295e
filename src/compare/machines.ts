// Whether two runs were timed on one machine.
import hosts from '../../data/hosts.json' with { type: 'json' };
import type { MachineMarks } from '../run/catalogue.ts';

/** What a run, or its listing, tells of where it ran. */
export interface Whereabouts extends MachineMarks {
  date: string | null;
}

export type MachineObstacle =
  'other-cpu' | 'other-host' | 'other-speed' | 'unrecorded-machine' | 'unrecorded-cpu';

/** The share by which one machine's reference time may exceed its own on another day. */
export const REFERENCE_TOLERANCE = 0.15;

/**
 * On a second host with the same CPU name, nine in ten times moved by less than this share against
 * the other crates'.
 */
export const HOST_SPREAD = 0.26;

/** Clouds give many hosts one CPU name. A run is known by its date, which a copy of its file keeps. */
const hostOf = ({ date, cpu }: Whereabouts): string | undefined =>
  hosts.find((known) => known.cpu === cpu && known.runDates.some((it) => it === date))?.host;

const MARKS = ['cpuFamily', 'cpuModel', 'referenceNs'] as const;

/** What the records that go beyond the CPU's name say. Undefined when they agree, or neither has any. */
export function recordedObstacle(a: MachineMarks, b: MachineMarks): MachineObstacle | undefined {
  const differ = (key: 'cpuFamily' | 'cpuModel'): boolean =>
    a[key] !== undefined && b[key] !== undefined && a[key] !== b[key];
  if (differ('cpuFamily') || differ('cpuModel')) return 'other-cpu';
  const ratio = a.referenceNs && b.referenceNs ? a.referenceNs / b.referenceNs : 1;
  if (Math.max(ratio, 1 / ratio) > 1 + REFERENCE_TOLERANCE) return 'other-speed';
  const isOneSided = MARKS.some((key) => (a[key] === undefined) !== (b[key] === undefined));
  return isOneSided ? 'unrecorded-machine' : undefined;
}

/** Undefined for one machine. `isStatedSame` is the user's word, which overrules nothing that is known. */
export function machineObstacle(
  a: Whereabouts,
  b: Whereabouts,
  isStatedSame = false,
): MachineObstacle | undefined {
  const areNamed = a.cpu !== undefined && b.cpu !== undefined;
  if (areNamed && a.cpu !== b.cpu) return 'other-cpu';
  if (hostOf(a) !== hostOf(b)) return 'other-host';
  const recorded = recordedObstacle(a, b);
  if (areNamed || (recorded && recorded !== 'unrecorded-machine')) return recorded;
  return isStatedSame ? undefined : 'unrecorded-cpu';
}
