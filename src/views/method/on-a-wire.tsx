// The model's rates beside those that a socket really carried.
import type { JSX } from 'preact';
import type { Rate } from '../../ranking/rates.ts';
import { BOTTLENECK_LABELS } from '../../ranking/wording.ts';
import type { Batch } from '../../run/batches.ts';
import { datasetOf } from '../../run/catalogue.ts';
import { NO_CODEC } from '../../run/codecs.ts';
import { isCheckedRun, WIRE_CHECK, type WireCase } from '../../run/wire-check.ts';
import { siteRuns } from '../../state/local/local-runs.ts';
import { allOf, andThen, ready, type Loaded } from '../../state/resources.ts';
import { loadSlice, selectRun } from '../../state/selection.ts';
import type { Store } from '../../state/store.ts';
import {
  formatBitRate,
  formatCompact,
  formatDate,
  formatPlain,
  formatQuantity,
} from '../../text/format.ts';
import { WhenLoaded } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { predictedRate } from './prediction.ts';

const LARGE_BATCH = 64;
const AIM = 0.15;

interface Line extends WireCase {
  predicted: Rate;
  withCall: Rate;
}

/** Empty where this site lacks the run that the check belongs to. */
function loadLines({ index, resources }: Store): Loaded<Line[]> {
  const { cases, calls, dataset, lengthPrefixBytes: bytes } = WIRE_CHECK;
  const sendNs = calls.find(({ transport }) => transport === 'tcp')?.sendNs ?? 0;
  return andThen(siteRuns(index, resources), (runs) => {
    const listing = runs.find(isCheckedRun);
    if (!listing) return ready([]);
    return andThen(selectRun(listing.id, index, resources), ({ value: run }) => {
      const lines = cases.map((sent) =>
        andThen(
          loadSlice(datasetOf(run, dataset), `${sent.batch}` as Batch, 'ranking', resources),
          (slice) => {
            const predicted = predictedRate(run, slice, sent, { bytes, sendNs: 0 });
            const withCall = predictedRate(run, slice, sent, { bytes, sendNs });
            return ready(predicted && withCall ? [{ ...sent, predicted, withCall }] : []);
          },
        ),
      );
      return andThen(allOf(lines), (found) => ready(found.flat()));
    });
  });
}

const errorOf = ({ perSecond }: Line, rate: Rate): number => rate.perSecond.value / perSecond - 1;

function errorText(error: number): string {
  const percent = Math.round(error * 100);
  return `${percent > 0 ? '+' : percent < 0 ? '−' : ''}${formatPlain(Math.abs(percent))}%`;
}

function rangeText(lines: readonly Line[], rate: 'predicted' | 'withCall'): string {
  const errors = lines.map((line) => errorOf(line, line[rate]));
  return `${errorText(Math.min(...errors))} to ${errorText(Math.max(...errors))}`;
}

const HEADERS = ['Batch', 'Link', 'Measured', 'Predicted', 'Off by', 'With send'];

function Findings({ lines }: { lines: readonly Line[] }): JSX.Element {
  if (lines.length === 0) return <p>This site lacks the run that those rates belong to.</p>;
  const large = lines.filter(({ batch }) => batch >= LARGE_BATCH);
  const close = large.filter((line) => Math.abs(errorOf(line, line.predicted)) <= AIM);
  const small = lines.filter(({ batch }) => batch < LARGE_BATCH);
  return (
    <>
      <p>
        For batches of {LARGE_BATCH} and more, {close.length} of {large.length} predictions are
        within {AIM * 100}%, and they are off by {rangeText(large, 'predicted')}. Smaller batches
        are off by {rangeText(small, 'predicted')}, and by {rangeText(small, 'withCall')} once the
        CPU time of each send is counted. Predictions are for an undisturbed core, which the sending
        did not always have.
      </p>
      <div class="table-scroller" role="group" aria-label="Predicted and measured" tabIndex={0}>
        <table class="table wire-check">
          <caption>Logs a second. “With send” is the error once each send is counted.</caption>
          <thead>
            <tr>
              <th scope="col" class="row-name">
                Crate
              </th>
              {HEADERS.map((header) => (
                <th key={header} scope="col" class="numeric">
                  {header}
                </th>
              ))}
              <th scope="col">Limit</th>
            </tr>
          </thead>
          <tbody>
            {lines
              .toSorted((a, b) => b.batch - a.batch)
              .map((line, index) => (
                <tr key={index}>
                  <th scope="row" class="row-name">
                    {line.entry}
                    {line.codec !== NO_CODEC && ` + ${line.codec}`}
                  </th>
                  {[
                    line.batch,
                    formatBitRate(line.bitsPerSecond),
                    formatCompact(line.perSecond),
                    formatCompact(line.predicted.perSecond.value),
                    errorText(errorOf(line, line.predicted)),
                    errorText(errorOf(line, line.withCall)),
                  ].map((cell, column) => (
                    <td key={column} class="numeric">
                      {cell}
                    </td>
                  ))}
                  <td>{BOTTLENECK_LABELS[line.withCall.bottleneck]}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function WireCheck(): JSX.Element {
  const time = (ns: number): string => formatQuantity(ns, 'ns');
  const calls = WIRE_CHECK.calls.map(
    ({ transport, sendNs, receiveNs }) =>
      `Over ${transport.toUpperCase()}, a send took ${time(sendNs)} and a receive ${time(receiveNs)}.`,
  );
  return (
    <>
      <p>
        On {formatDate(WIRE_CHECK.date)} the runner really sent logs between two threads, a core
        each, over a throttled loopback socket. {calls.join(' ')}
      </p>
      <WhenLoaded loaded={loadLines(useStore())} what="the predictions">
        {(lines) => <Findings lines={lines} />}
      </WhenLoaded>
      <details class="footnote">
        <summary>How they were sent</summary>
        <p>{WIRE_CHECK.method}</p>
      </details>
    </>
  );
}
