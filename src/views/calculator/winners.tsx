// Who wins along the chart's setting, as a strip under it, and the chart's figures as tables.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WinningRange } from '../../ranking/crossovers.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { scoreOf } from '../../ranking/rates.ts';
import { amountText, choiceName, figureHeader } from '../../ranking/wording.ts';
import { NO_CODEC } from '../../run/codecs.ts';
import { flaggedName } from '../../run/rows.ts';
import { formatPercent } from '../../text/format.ts';
import { atLogPosition, decadesIn, logPosition } from '../../ui/chart/log-axis.ts';
import { useStore } from '../../ui/use-store.ts';
import type { Line } from './rate-lines.ts';
import { valueAt, type Sweep } from './sweep.ts';

/** A narrower part is too small a target; the table offers it instead. */
const NARROWEST_BUTTON_PX = 24;
const NARROWEST_LABEL_PX = 40;

interface Props {
  sweep: Sweep;
  onMove: (to: number) => void;
}

const middleOf = ({ from, to }: WinningRange): number => Math.sqrt(from * to);

const winnerName = ({ contender, cost }: WinningRange): string =>
  choiceName({ contender: { ...contender, name: flaggedName(contender) }, cost });

interface StripProps extends Props {
  hues: ReadonlyMap<string, string>;
  leftPx: number;
  widthPx: number;
}

export function WinnerStrip({ sweep, hues, leftPx, widthPx, onMove }: StripProps): JSX.Element {
  const { ranges, span } = sweep;
  function part(range: WinningRange): JSX.Element {
    const partPx = (logPosition(range.to, span) - logPosition(range.from, span)) * widthPx;
    const label = `${winnerName(range)}: ${sweep.label(range.from)} to ${sweep.label(range.to)}`;
    const isButton = partPx >= NARROWEST_BUTTON_PX;
    function move({ detail, clientX, currentTarget }: MouseEvent): void {
      const { left, width } = (currentTarget as Element).getBoundingClientRect();
      // A key press has no position, and rounding a click near an edge could cross it.
      const position = Math.min(0.95, Math.max(0.05, (clientX - left) / width));
      const exact = atLogPosition(position, { min: range.from, max: range.to });
      onMove(detail > 0 && isButton ? exact : middleOf(range));
    }
    const shared = {
      class: `${hues.get(range.contender.key)} ${range.cost.codec === NO_CODEC ? '' : 'compressed'}`,
      style: { width: `${partPx}px` },
      title: label,
      onClick: move,
    };
    return isButton ? (
      <button key={choiceName(range)} type="button" aria-label={label} {...shared}>
        {partPx >= NARROWEST_LABEL_PX && winnerName(range)}
      </button>
    ) : (
      <span key={choiceName(range)} {...shared} />
    );
  }
  return (
    <div class="strip" role="group" aria-label="Winners" style={{ marginLeft: `${leftPx}px` }}>
      {ranges.map(part)}
    </div>
  );
}

interface TablesProps extends Props {
  lines: readonly Line[];
  ranking: Ranking;
}

function Figures({ sweep, lines, ranking, onMove }: TablesProps): JSX.Element {
  const { absoluteChart } = useStore().settings.value;
  const decades = decadesIn(sweep.span);
  const shown = (value: number): string =>
    absoluteChart ? amountText(value, sweep.objective) : formatPercent(value);
  function figureAt({ cost }: WinningRange, at: number): string {
    const { figure, estimate } = scoreOf(cost, ...sweep.termsAt(at));
    return `${amountText(figure.value, sweep.objective)}${estimate ? ' (estimate)' : ''}`;
  }
  const head = (first: string, others: string[]): JSX.Element => (
    <thead>
      <tr>
        <th scope="col">{first}</th>
        {others.map((header) => (
          <th key={header} scope="col" class="numeric">
            {header}
          </th>
        ))}
      </tr>
    </thead>
  );
  return (
    <div class="table-scroller" role="group" aria-label="The chart’s figures" tabIndex={0}>
      <table class="table" aria-label="Winners in turn">
        {head('Winner', ['From', 'To', figureHeader(ranking)])}
        <tbody>
          {sweep.ranges.map((range) => (
            <tr key={choiceName(range)}>
              <th scope="row">
                <button type="button" class="text-button" onClick={() => onMove(middleOf(range))}>
                  {winnerName(range)}
                </button>
              </th>
              <td class="numeric">{sweep.label(range.from)}</td>
              <td class="numeric">{sweep.label(range.to)}</td>
              <td class="numeric">
                {figureAt(range, range.from)} to {figureAt(range, range.to)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <table class="table footnote" aria-label="Lines">
        {head('Line', decades.map(sweep.label))}
        <tbody>
          {lines.map(({ contender }) => (
            <tr key={contender.key}>
              <th scope="row">{flaggedName(contender)}</th>
              {decades.map((at) => (
                <td key={at} class="numeric">
                  {shown(valueAt(contender, at, sweep, absoluteChart))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function ChartTables(props: TablesProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="winner-table" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="hint">The strip’s winners and the lines, as tables</summary>
      {isOpen && <Figures {...props} />}
    </details>
  );
}
