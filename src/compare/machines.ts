// Whether two runs were timed on one machine.
import hosts from '../../data/hosts.json' with { type: 'json' };

/** What a run, or its listing, tells of where it ran. */
export interface Whereabouts {
  date: string | null;
  cpu?: string;
}

export type MachineObstacle = 'other-cpu' | 'other-host' | 'unrecorded-cpu';

/** Clouds give many hosts one CPU name. A run is known by its date, which a copy of its file keeps. */
const hostOf = ({ date, cpu }: Whereabouts): string | undefined =>
  hosts.find((known) => known.cpu === cpu && known.runDates.some((it) => it === date))?.host;

/** Undefined for one machine. `isStatedSame` is the user's word, which overrules nothing that is known. */
export function machineObstacle(
  a: Whereabouts,
  b: Whereabouts,
  isStatedSame = false,
): MachineObstacle | undefined {
  const areNamed = a.cpu !== undefined && b.cpu !== undefined;
  if (areNamed && a.cpu !== b.cpu) return 'other-cpu';
  if (hostOf(a) !== hostOf(b)) return 'other-host';
  return areNamed || isStatedSame ? undefined : 'unrecorded-cpu';
}
