// Who is ahead, and by how much. Plain SVG, so that it shows without a script.
import type { JSX } from 'preact';
import {
  ASPECTS,
  duelOf,
  duelText,
  type Aspect,
  type Duel,
  type Sample,
} from '../../ranking/head-to-head.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { spokenName } from '../../run/rows.ts';
import type { ListedEntry } from '../../run/traits.ts';
import { formatNumber, formatPercent } from '../../text/format.ts';
import { chartedAspects } from './versus-content.ts';

/** The bars share one logarithmic scale. It ends here at most, or one huge lead would hide the rest. */
const LONGEST_FACTOR = 8;
const SHORTEST_SCALE_FACTOR = 1.5;
/** Of a panel, which leaves room for the figure at its end. */
const LONGEST_BAR_PERCENT = 29;

const factorOf = ({ ratio }: Duel): number => Math.max(ratio, 1 / ratio);

interface BarProps {
  duel: Duel;
  aspect: Aspect;
  /** The crates to the left and to the right. */
  sides: [string, string];
  fullFactor: number;
}

function Bar({ duel, aspect, sides, fullFactor }: BarProps): JSX.Element {
  const percentOf = (factor: number): number =>
    LONGEST_BAR_PERCENT * Math.min(1, Math.log(factor) / Math.log(fullFactor));
  const box = (from: number, width: number): { x: string; width: string } => ({
    x: `${from.toFixed(1)}%`,
    width: `${width.toFixed(1)}%`,
  });
  const [isLeft, factor] = [duel.ratio < 1, factorOf(duel)];
  const side = isLeft ? -1 : 1;
  const [length, noise] = [percentOf(factor), percentOf(duel.noise)];
  const text = duelText({ ...duel, ratio: 1 / factor }, aspect);
  return (
    <svg
      role="img"
      aria-label={duel.isTie ? text : `${sides[isLeft ? 0 : 1]} ${text}`}
      class={duel.isTie ? 'tie' : isLeft ? 'left' : 'right'}
    >
      {noise > 0 && <rect class="noise" {...box(50 - noise, 2 * noise)} height="100%" />}
      <rect class="axis" x="50%" width="1" height="100%" />
      <rect {...box(isLeft ? 50 - length : 50, length)} y="6" height="12" rx="2" />
      <text
        x={`${(50 + side * Math.max(length, noise)).toFixed(1)}%`}
        dx={side * 4}
        y="16"
        text-anchor={isLeft ? 'end' : 'start'}
      >
        {duel.isTie
          ? text
          : ASPECTS[aspect].unit === 'ns'
            ? `${formatNumber(factor)}×`
            : formatPercent(1 - 1 / factor)}
      </text>
    </svg>
  );
}

interface Props {
  entries: readonly ListedEntry[];
  lead: ListedEntry;
  samples: readonly Sample[];
}

/** Two crates get a line for each data set. More get a line for each crate against the lead, on average. */
export function LeadChart({ entries, lead, samples }: Props): JSX.Element {
  const isPair = entries.length === 2;
  const left = isPair ? (entries[0] ?? lead) : lead;
  const others = entries.filter((entry) => entry !== left);
  const lines = others.flatMap((right) =>
    isPair
      ? samples.map((sample) => ({
          label: factsOfDataset(sample.slice).label,
          right,
          over: [sample],
        }))
      : { label: `Against ${spokenName(right)}`, right, over: [...samples] },
  );
  const names = entries.map(({ name }) => name);
  const panels = chartedAspects(samples, names)
    .map((aspect) => ({
      aspect,
      duels: lines.map(({ right, over }) => duelOf(over, aspect, left.name, right.name)),
    }))
    .filter(({ duels }) => duels.some(Boolean));
  const factors = panels.flatMap(({ duels }) =>
    duels.flatMap((duel) => (duel ? factorOf(duel) : [])),
  );
  const fullFactor = Math.min(LONGEST_FACTOR, Math.max(SHORTEST_SCALE_FACTOR, ...factors));
  return (
    <figure class="lead-chart" aria-label="Who is ahead">
      <p class="sides">
        <b class="left">{spokenName(left)} ahead</b>
        <b class="right">{isPair ? others.map(spokenName) : 'the other'} ahead</b>
      </p>
      {panels.map(({ aspect, duels }) => (
        <dl key={aspect} aria-label={ASPECTS[aspect].label} data-title={ASPECTS[aspect].label}>
          {lines.map(({ label, right }, at) => {
            const duel = duels[at];
            return (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  {duel ? (
                    <Bar
                      {...{ duel, aspect, fullFactor }}
                      sides={[spokenName(left), spokenName(right)]}
                    />
                  ) : (
                    <small class="hint">no figure</small>
                  )}
                </dd>
              </div>
            );
          })}
        </dl>
      ))}
    </figure>
  );
}
