import type { JSX } from 'preact';
import { ASSUMED_CODEC_SPEEDS } from '../../model/costs.ts';
import { formatPlain } from '../../model/format.ts';
import { BANDWIDTH_UNITS } from '../../model/units.ts';
import { MODEL_LABELLED } from '../../ui/fact-labels.ts';
import { ASSUMPTION_LABELS, RECEIVE_LABELS } from '../../ui/workload/labels.ts';
import { Terms, type Term } from './terms.tsx';

const SECONDS_PER_DAY = 24 * 3600;
const BITS_PER_TERABYTE = 8e12;
const DAYS_PER_MONTH = BITS_PER_TERABYTE / BANDWIDTH_UNITS.tbmo.bitsPerSecond / SECONDS_PER_DAY;

const SETTINGS: readonly Term[] = [
  [
    ASSUMPTION_LABELS.trusted,
    'Allows decoding that skips validation, or that may have skipped it. Without this, a crate that cannot validate is left out even when you only send.',
  ],
  [
    ASSUMPTION_LABELS.convert,
    'Counts copying between your structs and generated ones, where the run timed that.',
  ],
  [RECEIVE_LABELS.owned, 'The default: only deserialize counts as decoding.'],
  [RECEIVE_LABELS.borrowed, 'Borrow counts too.'],
  [
    RECEIVE_LABELS.inplace,
    'Borrow and read count too. Read loads only a few fields, so it flatters a crate if you need them all.',
  ],
];

function CodecSpeeds(): JSX.Element {
  return (
    <table class="table">
      <caption>Assumed speeds, in MB/s of uncompressed data</caption>
      <thead>
        <tr>
          <th scope="col">Compression</th>
          <th scope="col" class="numeric">
            Compress
          </th>
          <th scope="col" class="numeric">
            Decompress
          </th>
        </tr>
      </thead>
      <tbody>
        {[...ASSUMED_CODEC_SPEEDS].map(([codec, { compress, decompress }]) => (
          <tr key={codec}>
            <th scope="row">{codec}</th>
            <td class="numeric">{formatPlain(compress, 3)}</td>
            <td class="numeric">{formatPlain(decompress, 3)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Assumptions(): JSX.Element {
  return (
    <>
      <h3>Which time counts</h3>
      <p>
        A row takes its fastest variant that your settings allow, and names it. A row with no usable
        time is listed under the ranking, with the reason.
      </p>
      <Terms terms={SETTINGS} />
      <h3>Compression that was not timed</h3>
      <p>
        Where a run has a compressed size but no time for it, a fixed speed stands in. A rate that
        this speed limits is marked as an estimate. Real speeds vary with the data and the library.
      </p>
      <CodecSpeeds />
      <h3>Facts about crates</h3>
      <p>
        {MODEL_LABELLED} A filter keeps only the crates that are known to meet it. Each crate’s page
        lists its sources.
      </p>
      <h3>Cores and units</h3>
      <p>
        A core is one core of the machine that measured the run. Two do exactly twice the work, and
        0.1 is a tenth of one core’s time. Units are decimal (1 MB is 1,000,000 bytes), and a
        monthly allowance is spread evenly over {formatPlain(DAYS_PER_MONTH)} days.
      </p>
    </>
  );
}
