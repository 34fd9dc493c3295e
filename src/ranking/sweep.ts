// The lines of the verdict's chart, along the bandwidth or the price of a GB, and what they show.
import { NO_CODEC } from '../run/codecs.ts';
import { spokenName } from '../run/rows.ts';
import { sortBy } from '../text/sorting.ts';
import { burdenAt, burdenOf, bytePriceOf, settingOf, type Burden } from './options.ts';
import type { Ranking } from './ranking.ts';
import type { Choice } from './rates.ts';
import { settingText } from './verdict-words.ts';
import type { Verdict } from './verdict.ts';

export interface Finding {
  /** The chosen row, uncompressed and with the compression that suits it best here. */
  plain?: Choice;
  compressed?: Choice;
  /** The setting at which their lines cross. Absent if compressing only adds bytes. */
  crossing?: number;
}

export function findingOf({ chosen }: Verdict, ranking: Ranking): Finding {
  if (!chosen) return {};
  const { contender } = chosen;
  const burden = ({ cost }: Choice): Burden => burdenOf(cost, ranking);
  const choices = contender.costs.map((cost) => ({ contender, cost }));
  const plain = choices.find(({ cost }) => cost.codec === NO_CODEC);
  const [best] = sortBy(
    choices.filter((it) => it !== plain),
    (it) => burdenAt(burden(it), bytePriceOf(ranking), ranking),
  );
  const compressed = chosen.cost.codec === NO_CODEC ? best : chosen;
  if (!plain || !compressed) return {};
  const [large, small] = [burden(plain), burden(compressed)];
  if (small.link >= large.link) return { plain, compressed };
  const bytePrice =
    ranking.goal.objective === 'rate'
      ? small.cpu / large.link
      : (small.cpu - large.cpu) / (large.link - small.link);
  return { plain, compressed, crossing: settingOf(bytePrice, ranking) };
}

export function chartTitleOf(verdict: Verdict, ranking: Ranking): string {
  const { chosen } = verdict;
  const { compressed, crossing } = findingOf(verdict, ranking);
  const isCost = ranking.goal.objective === 'cost';
  if (compressed) {
    const { label } = compressed.cost.compression;
    if (crossing === undefined)
      return `${label} never pays for ${spokenName(compressed.contender)}`;
    if (crossing === 0 || crossing === Infinity) return `${label} always pays`;
    const [ahead, behind] = isCost ? ['above', 'below'] : ['below', 'above'];
    const where = settingText(crossing, ranking);
    if (compressed === chosen) return `${label} pays ${ahead} ${where}`;
    return bytePriceOf(ranking) > settingOf(crossing, ranking)
      ? `${label} gains little, and nothing ${behind} ${where}`
      : `${label} pays only ${ahead} ${where}`;
  }
  if (!chosen || chosen.cpu === 0) return 'Only the bytes count';
  const even = settingText(settingOf(chosen.cpu / chosen.link, ranking), ranking);
  return isCost
    ? `Traffic is most of the bill above ${even}`
    : `The CPU ${ranking.goal.objective === 'rate' ? 'is the limit' : 'takes more time than the bytes'} above ${even}`;
}
