// The page's cards of figures. Each ranks against every row, and states the settings behind it.
import type { ComponentChildren, JSX } from 'preact';
import type { Ranking } from '../../ranking/ranking.ts';
import { noFiguresFor, statedSettings } from '../../ranking/wording.ts';
import type { RowIdentity } from '../../run/rows.ts';
import type { Entry } from '../../run/schema.ts';
import { UNFILTERED } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';

export const rowsOf = <Row extends RowIdentity>(rows: readonly Row[], { name }: Entry): Row[] =>
  rows.filter(({ entry }) => entry.name === name);

/** For an entry that has neither a row nor a recorded gap. */
export function whyAbsent({ isMeasured, workload }: Ranking): string {
  if (isMeasured) return 'The run did not measure it on this data set.';
  return `${noFiguresFor(workload.batch)}.`;
}

interface CardProps {
  title: string;
  /** The data set or the bandwidth, where the card depends on one. */
  given: readonly string[];
  children: ComponentChildren;
}

export function Card({ title, given, children }: CardProps): JSX.Element {
  const stated = [...given, ...statedSettings({ ...useStore().settings.value, ...UNFILTERED })];
  return (
    <section class="card" aria-label={title}>
      <div class="card-head card-title">
        <h2>{title}</h2>
        <span class="hint">{stated.join(' · ')}</span>
      </div>
      {children}
    </section>
  );
}
