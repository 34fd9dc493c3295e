// The rule that turns a ranking into advice. The page, the copied decision and the command share it.
import { NO_CODEC } from '../run/codecs.ts';
import type { Requirement } from '../run/traits.ts';
import { sortBy } from '../text/sorting.ts';
import { BITS_PER_SECOND_RANGE, type Range } from '../text/units.ts';
import { caveatsOf, type Caveat } from './caveats.ts';
import type { Contender } from './contenders.ts';
import { meetsRequirements, type Filter } from './filters.ts';
import {
  burdenAt,
  burdenOf,
  bytePriceOf,
  fieldOf,
  figureOfBurden,
  optionOf,
  settingOf,
  usersOf,
  type Option,
} from './options.ts';
import type { Ranking } from './ranking.ts';
import { scoreOf, type Scored } from './rates.ts';

/** Scores this near the best are as good, so that use decides; and then this near, so that CPU does. */
export const AS_GOOD = 1.1;
export const AS_GOOD_FOR_LESS_CPU = 1.02;
/** How far crates' times move against each other from one machine to the next. */
export const MACHINE_SPREAD = 1.1;
/** A requirement is worth a word when the verdict's score would be this much better without it. */
export const COSTLY = 1.5;

/** By their names in CSV. */
const ROLES = {
  overall: [],
  serde: ['serde'],
  portable: ['languages', 'added_field'],
} as const satisfies Record<string, readonly Requirement[]>;
export type Role = keyof typeof ROLES;

export interface Advised extends Option, Scored {}

export interface Step extends Advised {
  /** `scale` is JSON, for a visitor who has nothing else to compare with. */
  kinds: (Exclude<Option['change'], 'choose'> | Role | 'scale')[];
  /** The figure that it had to reach. */
  mark?: number;
}

export interface Verdict {
  action: Option['change'] | 'none';
  chosen?: Advised;
  /** What is in use, as it is used. */
  now?: Advised;
  isFree: boolean;
  steps: Step[];
  /** What another machine could make the choice. */
  closeTo?: Option;
  /** Absent without a target. */
  reachesTarget?: boolean;
  /** The bandwidths, or the prices of a GB, over which crate and family of compression stay. */
  holds?: Range;
  /** The requirement that costs the most, if it costs much, and the choice without it. */
  costly?: { filter: Filter; without: Advised };
  caveats: Caveat[];
}

const targetOf = ({ goal, target }: Ranking): number | null =>
  goal.objective === 'rate' ? target : null;

/** Less is better. */
const weighed = (option: Option, ranking: Ranking, bytePrice = bytePriceOf(ranking)): number =>
  burdenAt(option, bytePrice, ranking) * option.margin;

/** The one option to take, of those that are not out. */
function decide(
  options: readonly Option[],
  ranking: Ranking,
  bytePrice = bytePriceOf(ranking),
): Option | undefined {
  const target = targetOf(ranking);
  const burden = (option: Option): number => burdenAt(option, bytePrice, ranking);
  const reaching = target === null ? [] : options.filter((it) => burden(it) <= 1e9 / target);
  const kept = reaching.find(({ change }) => change === 'keep');
  if (kept) return kept;

  const score = (option: Option): number => weighed(option, ranking, bytePrice);
  const near = (some: readonly Option[], factor: number): Option[] => {
    const best = some.reduce((least, it) => Math.min(least, score(it)), Infinity);
    return some.filter((it) => score(it) <= best * factor);
  };
  const field = reaching.length > 0 ? reaching : options;
  const standing = ({ contender }: Option): number =>
    contender.key === ranking.inUse?.row.key ? Infinity : usersOf(contender);
  const [leader] = near(field, AS_GOOD).sort(
    (a, b) => standing(b) - standing(a) || score(a) - score(b),
  );
  const own = field.filter(({ contender }) => contender === leader?.contender);
  return sortBy(near(own, AS_GOOD_FOR_LESS_CPU), ({ cpu }) => cpu)[0];
}

/** The rule's choice among these rows, without its reasons. */
export const choiceAmong = (rows: readonly Contender[], ranking: Ranking): Option | undefined =>
  decide(fieldOf(rows, ranking).options, ranking);

/** The crate that wins if the chosen one's times come out slower, or the others' faster. */
function rivalOf(chosen: Option, options: readonly Option[], ranking: Ranking): Option | undefined {
  const isOwn = ({ contender }: Option): boolean =>
    contender.entry.crate === chosen.contender.entry.crate;
  function shifted(option: Option, direction: 1 | -1): Option {
    const isDelay = ranking.goal.objective === 'delay';
    const { value, low, high } = isDelay ? option.cost.allStepsNs : option.cost.cpuNs;
    const byMachine = option.cost.crateNs * Math.abs(MACHINE_SPREAD ** direction - 1);
    const shift = Math.max(byMachine, direction > 0 ? high - value : value - low);
    const ns = { low, high, value: value + direction * shift };
    return { ...option, ...burdenOf({ ...option.cost, cpuNs: ns, allStepsNs: ns }, ranking) };
  }
  return [
    options.map((it) => (isOwn(it) ? shifted(it, 1) : it)),
    options.map((it) => (isOwn(it) ? it : shifted(it, -1))),
  ]
    .map((moved) => decide(moved, ranking))
    .find((other) => other && !isOwn(other));
}

const SCAN_FACTOR = 10 ** (1 / 20);
const BISECTIONS = 10;
const GB_PRICES: Range = { min: 1e-5, max: 10 };

/** Steps away from the setting both ways, until the choice changes. An open end is 0 or infinite. */
function rangeOf(chosen: Option, options: readonly Option[], ranking: Ranking): Range {
  const limits = ranking.goal.objective === 'cost' ? GB_PRICES : BITS_PER_SECOND_RANGE;
  const holdsAt = (setting: number): boolean => {
    const other = decide(options, ranking, settingOf(setting, ranking));
    return (
      other?.contender === chosen.contender &&
      other.cost.compression.family === chosen.cost.compression.family
    );
  };
  function endOf(factor: number, open: number): number {
    const start = settingOf(bytePriceOf(ranking), ranking);
    let inside = Math.max(start, limits.min / SCAN_FACTOR);
    while (factor > 1 ? inside < limits.max : inside > limits.min) {
      if (holdsAt(inside * factor)) {
        inside *= factor;
        continue;
      }
      for (let step = 0; step < BISECTIONS; step++) {
        factor = Math.sqrt(factor);
        if (holdsAt(inside * factor)) inside *= factor;
      }
      return inside;
    }
    return open;
  }
  return { min: endOf(1 / SCAN_FACTOR, 0), max: endOf(SCAN_FACTOR, Infinity) };
}

const advised = (option: Option, { budget, goal }: Ranking): Advised => ({
  ...option,
  ...scoreOf(option.cost, budget, goal),
});

/** The same rule under each role's requirements. A role that nothing fills is absent. */
export function choicesByRole(ranking: Ranking): [Role, Option][] {
  return (Object.keys(ROLES) as Role[]).flatMap((role) => {
    const eligible = ranking.contenders.filter((row) =>
      meetsRequirements(row, { mustHave: ROLES[role], formats: null }),
    );
    const option = choiceAmong(eligible, ranking);
    return option ? [[role, option]] : [];
  });
}

/** From what is in use, the best of each size of change. Each must beat the smaller ones by its margin. */
function ladderFrom(
  now: Advised | undefined,
  chosen: Option,
  options: readonly Option[],
  ranking: Ranking,
): Step[] {
  const steps: Step[] = now ? [{ ...now, kinds: ['keep'] }] : [];
  const target = targetOf(ranking);
  const isReached = target !== null && advised(chosen, ranking).figure.value >= target;
  let toBeat =
    now && options.some(({ change }) => change === 'keep') ? weighed(now, ranking) : Infinity;
  for (const kind of ['compress', 'crate', 'format'] as const) {
    const alike = options.filter(({ change }) => change === kind);
    const option = chosen.change === kind ? chosen : decide(alike, ranking);
    if (!option) continue;
    const mark = toBeat < Infinity ? figureOfBurden(toBeat / option.margin, ranking) : undefined;
    steps.push({ ...advised(option, ranking), kinds: [kind], mark: isReached ? target : mark });
    toBeat = Math.min(toBeat, weighed(option, ranking));
  }
  return steps;
}

/** With no crate to stay with: each role's choice, after what is in use, or else before JSON for scale. */
function shortlist(now: Advised | undefined, ranking: Ranking): Step[] {
  const steps: Step[] = now ? [{ ...now, kinds: ['keep'] }] : [];
  const add = (kind: Step['kinds'][number], option: Option): void => {
    const same = steps.find(({ cost }) => cost === option.cost);
    if (same) same.kinds.push(kind);
    else steps.push({ ...advised(option, ranking), kinds: [kind] });
  };
  for (const [role, option] of choicesByRole(ranking)) add(role, option);
  // One that meets the requirements, so that a microcontroller's needs no allocator.
  const [json] = sortBy(
    ranking.contenders.filter(({ entry }) => entry.traits?.format === 'json'),
    usersOf,
    true,
  );
  const cost = json?.costs.find(({ codec }) => codec === NO_CODEC);
  if (!now && json && cost) add('scale', optionOf({ contender: json, cost }, ranking, true));
  return steps;
}

function costlyOf(chosen: Option, ranking: Ranking): Verdict['costly'] {
  const gains = ranking.loosened.flatMap(({ filter, contenders }) => {
    const without = choiceAmong(contenders, ranking);
    return without && weighed(without, ranking) * COSTLY <= weighed(chosen, ranking)
      ? { filter, without }
      : [];
  });
  const [most] = sortBy(gains, ({ without }) => weighed(without, ranking));
  return most && { ...most, without: advised(most.without, ranking) };
}

export function verdictOf(ranking: Ranking): Verdict {
  const { contenders, inUse, everyone } = ranking;
  const { options, isFree } = fieldOf(contenders, ranking);
  const option = decide(options, ranking);
  const contender = everyone.contenders.find(({ key }) => key === inUse?.row.key);
  const now =
    contender && inUse?.cost
      ? advised(optionOf({ contender, cost: inUse.cost }, ranking, isFree), ranking)
      : undefined;
  if (!option) return { action: 'none', now, isFree, steps: [], caveats: [] };

  const chosen = advised(option, ranking);
  const target = targetOf(ranking);
  return {
    action: option.change,
    chosen,
    now,
    isFree,
    steps: isFree ? shortlist(now, ranking) : ladderFrom(now, option, options, ranking),
    closeTo: rivalOf(option, options, ranking),
    reachesTarget: target === null ? undefined : chosen.figure.value >= target,
    holds: rangeOf(option, options, ranking),
    costly: costlyOf(option, ranking),
    caveats: caveatsOf(chosen, ranking),
  };
}

export const isChosen = (step: Option, { chosen }: Verdict): boolean =>
  step.contender.key === chosen?.contender.key && step.cost.codec === chosen.cost.codec;
