// The verdict's steps and the pins along one setting. A chunk of its own, since it needs Chart.js.
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import {
  burdenAt,
  burdenOf,
  bytePriceOf,
  figureOfBurden,
  settingOf,
} from '../../ranking/options.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { Choice } from '../../ranking/rates.ts';
import { findingOf } from '../../ranking/sweep.ts';
import { settingText } from '../../ranking/verdict-words.ts';
import { isChosen, type Verdict } from '../../ranking/verdict.ts';
import { amountText, choiceName, formatMoney, settingsLine } from '../../ranking/wording.ts';
import { flaggedName } from '../../run/rows.ts';
import { scenarioOf } from '../../state/scenarios.ts';
import { formatPercent, formatPlain } from '../../text/format.ts';
import {
  BITS_PER_SECOND_RANGE,
  clamp,
  roundTo,
  tidyBandwidth,
  type Range,
} from '../../text/units.ts';
import { Chart } from '../../ui/chart/chart.tsx';
import { atLogPosition, decadesIn } from '../../ui/chart/log-axis.ts';
import { Checkbox } from '../../ui/controls/choices.tsx';
import { LazyDetails } from '../../ui/controls/fold.tsx';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { axesOf, drawMarks, figureRangeOf, type Line } from './rate-lines.ts';
import { hueOfStep } from './step-hues.ts';

const USUAL_BANDWIDTHS: Range = { min: 1e7, max: 1e11 };
const USUAL_PRICES: Range = { min: 1e-4, max: 1 };
const CHARTED_PRICES: Range = { min: 1e-6, max: 1e4 };
const SAMPLES = 48;
/** Those that no step has. */
const PIN_HUES = [2, 5, 7, 6, 8, 9, 4, 10].map((index) => `hue-${index}`);

/** Whole decades, so that the axis seldom moves, around the usual values and those that must show. */
function spanOf(shown: readonly number[], usual: Range, limits: Range): Range {
  return {
    min: clamp(10 ** Math.floor(Math.log10(Math.min(usual.min, ...shown))), limits),
    max: clamp(10 ** Math.ceil(Math.log10(Math.max(usual.max, ...shown))), limits),
  };
}

type Charted = Choice & Pick<Line, 'hue' | 'isChosen'>;

/** The steps, the two lines that the title speaks of, and each pinned row as the ranking has it. */
function chartedOf(verdict: Verdict, ranking: Ranking, pins: readonly string[]): Charted[] {
  const { plain, compressed } = findingOf(verdict, ranking);
  const pinned = ranking.standings.filter(({ contender }) => pins.includes(contender.entry.name));
  const all = [
    ...verdict.steps.map((step) => ({
      ...step,
      hue: hueOfStep(step, verdict),
      isChosen: isChosen(step, verdict),
    })),
    ...[plain, compressed].flatMap((it) => (it ? { ...it, hue: 'hue-3' } : [])),
    ...pinned.map((it, index) => ({ ...it, hue: PIN_HUES[index % PIN_HUES.length] ?? '' })),
  ];
  return all.filter(
    (it, index) => all.findIndex((other) => choiceName(other) === choiceName(it)) === index,
  );
}

interface Props {
  ranking: Ranking;
  verdict: Verdict;
  title: string;
}

export function RateChart({ ranking, verdict, title }: Props): JSX.Element {
  const { settings, choose } = useStore();
  const { pins, bandwidth, chartsShares } = settings.value;
  const { objective } = ranking.goal;
  const isPrice = objective === 'cost';
  const asked = settingOf(bytePriceOf(ranking), ranking);
  const [min = USUAL_BANDWIDTHS.min, max = USUAL_BANDWIDTHS.max] =
    scenarioOf(settings.value)?.slider ?? [];
  const shown = [asked, findingOf(verdict, ranking).crossing ?? asked];
  const span = isPrice
    ? spanOf(shown, USUAL_PRICES, CHARTED_PRICES)
    : spanOf(shown, { min, max }, BITS_PER_SECOND_RANGE);

  const field = chartsShares
    ? ranking.contenders.flatMap(({ costs }) => costs.map((cost) => burdenOf(cost, ranking)))
    : [];
  function valueAt({ cost }: Choice, at: number): number {
    const bytePrice = settingOf(at, ranking);
    const own = burdenAt(burdenOf(cost, ranking), bytePrice, ranking);
    if (!chartsShares) return figureOfBurden(own, ranking);
    return (
      field.reduce((least, it) => Math.min(least, burdenAt(it, bytePrice, ranking)), own) / own
    );
  }
  const charted = chartedOf(verdict, ranking, pins);
  const nameOf = ({ contender, cost }: Choice): string =>
    choiceName({ contender: { ...contender, name: flaggedName(contender) }, cost });
  const setting = clamp(asked, span);
  const lines = charted.map((choice): Line => {
    const { link, cpu } = burdenOf(choice.cost, ranking);
    const knee = clamp(settingOf(cpu / link, ranking), span);
    const steps = Array.from({ length: SAMPLES + 1 }, (_, step) =>
      atLogPosition(step / SAMPLES, span),
    );
    const points = [...steps, knee]
      .sort((a, b) => a - b)
      .map((at) => ({ at, value: valueAt(choice, at) }));
    return { ...choice, name: nameOf(choice), points, here: valueAt(choice, setting) };
  });
  const target = !chartsShares && objective === 'rate' ? ranking.target : null;
  const figures = chartsShares ? undefined : figureRangeOf(lines, target, objective);
  const label = (at: number): string => settingText(at, ranking);
  const configure = useCallback(
    () => axesOf(span, isPrice ? (at) => formatMoney(at, formatPlain) : label, objective, figures),
    [span.min, span.max, figures?.min, figures?.max, objective, label(span.min)],
  );

  return (
    <>
      <Chart
        class="rate-chart"
        label={`${title}. The figures follow as a table.`}
        picture={{
          title,
          settings: settingsLine(ranking, settings.value),
          fileSuffix: `${ranking.dataset.id} ${ranking.workload.mode} batch ${ranking.workload.batch}`,
        }}
        configure={configure}
        overlay={(chart, colours) => drawMarks(chart, { lines, setting, target }, colours)}
        onPick={({ scales }, { x }) => {
          const to = clamp(scales.x?.getValueForPixel(x) ?? setting, span);
          choose(
            isPrice
              ? { gbPrice: roundTo(to, 2) }
              : { bandwidth: tidyBandwidth(to, bandwidth.unit) },
          );
        }}
      />
      <LazyDetails
        class="hint"
        summary={chartsShares ? 'Shares of the best, and as a table' : 'As a table, or as shares'}
      >
        <Checkbox
          label="Shares of the best"
          checked={chartsShares}
          onToggle={(isOn) => choose({ chartsShares: isOn })}
        />
        <FixedTable
          label="The chart’s figures"
          headers={['Line', ...decadesIn(span).map(label)]}
          numeric={decadesIn(span).map(label)}
        >
          {charted.map((choice) => (
            <tr key={nameOf(choice)}>
              <th scope="row">{nameOf(choice)}</th>
              {decadesIn(span).map((at) => (
                <td key={at} class="numeric">
                  {chartsShares
                    ? formatPercent(valueAt(choice, at))
                    : amountText(valueAt(choice, at), objective)}
                </td>
              ))}
            </tr>
          ))}
        </FixedTable>
      </LazyDetails>
    </>
  );
}
