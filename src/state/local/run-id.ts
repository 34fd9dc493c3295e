import type { Run } from '../../run/schema.ts';
import { LOCAL_ID_PREFIX } from './local-runs.ts';

/** Two multiplicative 32-bit hashes. crypto.subtle is absent on a site served over plain HTTP. */
function hashOf(text: string): string {
  const lanes = [0x01000193, 0x5bd1e995].map((multiplier) => {
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, '0');
  });
  return lanes.join('');
}

/**
 * Names a run after what was measured and not after the file's bytes, so that a link still fits
 * once the file is renamed, given other line ends, or saved in Wirerate's format. Links hold these
 * ids: whatever changes them breaks those links.
 */
export function localIdOf({ machine, coverage, entries, datasets }: Run): string {
  const measured = datasets.map(({ id, rows }) => [
    id,
    rows.map(({ entry, wire, framing, batch, figures }) => [
      batch ? [entry, wire, framing, batch] : [entry, wire, framing],
      figures.map((it) => [it.measurement, it.variant, it.value, it.low, it.high]),
    ]),
  ]);
  const versions = entries.map(({ name, version }) => [name, version]);
  const content = [machine.cpu, machine.compiler, coverage, versions, measured];
  return LOCAL_ID_PREFIX + hashOf(JSON.stringify(content));
}

/** The one of a link's ids that names this run. Released links call some complete logs partial. */
export function idAmong(ids: readonly string[], run: Run): string | undefined {
  return [run, { ...run, coverage: 'partial' as const }]
    .map(localIdOf)
    .find((id) => ids.includes(id));
}
