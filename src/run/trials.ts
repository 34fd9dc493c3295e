// Probes and footprints belong to a crate's version, so one run's can stand in another.
import type { NamedRun } from './catalogue.ts';
import type { Entry, Footprint, ProbeResult, Run } from './schema.ts';

export interface Trials extends Pick<Run, 'probes' | 'footprints'> {
  /** The run that they were tried in. */
  runId: string;
}

export const ownTrialsOf = ({ id, run: { probes, footprints } }: NamedRun): Trials | undefined =>
  probes || footprints ? { runId: id, probes, footprints } : undefined;

/** A run's own, or else those of `lender` that are for the very versions that it measured. */
export function trialsOf(named: NamedRun, lender?: Trials): Trials | undefined {
  const source = ownTrialsOf(named) ?? lender;
  if (!source) return undefined;
  const versions = new Map(named.run.entries.map(({ name, version }) => [name, version]));
  function shared<Part extends { results: (ProbeResult | Footprint)[] }>(
    part: Part | undefined,
  ): Part | undefined {
    const results = part?.results.filter(({ entry, version }) => versions.get(entry) === version);
    return part && results?.length ? { ...part, results } : undefined;
  }
  const [probes, footprints] = [shared(source.probes), shared(source.footprints)];
  return probes || footprints ? { runId: source.runId, probes, footprints } : undefined;
}

export const probesOf = (trials: Trials | undefined, { name }: Entry): ProbeResult[] =>
  trials?.probes?.results.filter(({ entry }) => entry === name) ?? [];

export const footprintOf = (trials: Trials | undefined, { name }: Entry): Footprint | undefined =>
  trials?.footprints?.results.find(({ entry }) => entry === name);
