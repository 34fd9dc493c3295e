// How figures become a rate: the formulas, their assumptions, noise and limits.
import type { JSX } from 'preact';
import { USUAL_CODECS } from '../../run/codecs.ts';
import { ASSUMED_TIME_NOISE, TIE_TOLERANCE } from '../../ranking/noise.ts';
import { ASSUMPTION_LABELS, MODE_LABELS, RECEIVE_LABELS } from '../../ranking/wording.ts';
import { hasOwnIntervals, type RunHeader } from '../../run/catalogue.ts';
import { MODEL_LABELLED } from '../../run/crate-facts.ts';
import { formatPlain } from '../../text/format.ts';
import { BANDWIDTH_UNITS } from '../../text/units.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { Terms, type Term } from './term-list.tsx';

const FORMULAS: readonly Term[] = [
  ['Link limit', <code>bytes per second ÷ bytes per message</code>],
  ['CPU limit', <code>cores ÷ CPU seconds per message</code>],
  ['Messages/s', <code>the smaller of the two limits</code>],
];

const OTHER_OBJECTIVES: readonly Term[] = [
  [
    'Cost a month',
    <code>
      messages in a month × (wire bytes × copies × price of a GB ÷ 10⁹ + CPU seconds × price of a
      core-hour ÷ 3,600)
    </code>,
  ],
  [
    'Delay',
    <code>
      messages in a batch × (serialize + compress + bytes ÷ bytes per second + decompress + decode)
      + latency
    </code>,
  ],
];

const DIRECTIONS: readonly Term[] = [
  [MODE_LABELS.send, 'CPU time is serialize + compress.'],
  [MODE_LABELS.receive, 'CPU time is decompress + decode.'],
  [
    MODE_LABELS.roundtrip,
    'One message out and one in. CPU time is all four steps, and the bytes count twice unless the link is full duplex.',
  ],
];

export function Formulas(): JSX.Element {
  return (
    <>
      <p>
        Sizes and times are divided by the number of messages. A batch of 1 to 256 gains its
        overhead in bytes once, and the CPU time of one call for each end that counts. Then:
      </p>
      <div class="card formulas">
        <Terms terms={FORMULAS} />
      </div>
      <Terms terms={DIRECTIONS} />
      <div class="card formulas">
        <Terms terms={OTHER_OBJECTIVES} />
      </div>
      <p>
        A round trip doubles the wire bytes, and the delay. Cost buys whatever bandwidth and cores
        it needs, so neither limits it. Delay is for one batch, with one core at each end, whichever
        end you are; it leaves out the wait for the batch to fill, and the network’s latency unless
        you set one. For what is written once and read often, only the bytes and the reader’s steps
        count.
      </p>
      <p>
        Each crate is tried with every compression that you allow, and keeps the best for your
        objective. If compressing gains nothing, it goes without. Open a row of the ranking to see
        these sums with its own figures.
      </p>
    </>
  );
}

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
        {USUAL_CODECS.map(
          ({ id, assumedSpeed }) =>
            assumedSpeed && (
              <tr key={id}>
                <th scope="row">{id}</th>
                <td class="numeric">{formatPlain(assumedSpeed.compress, 3)}</td>
                <td class="numeric">{formatPlain(assumedSpeed.decompress, 3)}</td>
              </tr>
            ),
        )}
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
        Damaged input, changed types, no_std and the need for an allocator are{' '}
        <ViewLink to={{ view: 'breakage' }}>tried</ViewLink>, for each version of a crate. The rest
        is read. {MODEL_LABELLED} A filter keeps only the crates that are known to meet it. no_std
        allows only lz4 and zlib as compression, and “No allocator” only lz4, going by their crates’
        features.
      </p>
      <h3>Cores and units</h3>
      <p>
        A core is one core of the machine that measured the run. Two do exactly twice the work, and
        0.1 is a tenth of one core’s time. If you say that yours is faster, every measured time is
        divided by that. Units are decimal (1 MB is 1,000,000 bytes), and a monthly allowance is
        spread evenly over {formatPlain(DAYS_PER_MONTH)} days.
      </p>
    </>
  );
}

const percent = (share: number): string => `${formatPlain(share * 100)}%`;

export function Noise({ run }: { run: RunHeader }): JSX.Element {
  const allowance = `±${percent(ASSUMED_TIME_NOISE)}`;
  return (
    <>
      <p>
        Sizes are exact, but no time repeats exactly.{' '}
        {hasOwnIntervals(run.harness)
          ? `${run.harness.intervals?.method} A time without an interval is allowed ${allowance}.`
          : `This run has no ranges to judge noise by, so every time is allowed ${allowance}.`}{' '}
        Nine in ten measurements moved by less than that between consecutive runs of
        rust_serialization_benchmark with the same CPU model and crate version.
      </p>
      <p>
        Each figure is worked out at both ends of its range. A crate is <b>tied</b> with the leader
        when their ranges overlap or they are within {percent(TIE_TOLERANCE)}, and the same holds
        for every row above it. Choose between tied crates on other grounds. Equal figures are
        listed by CPU time, then by name.
      </p>
    </>
  );
}

const LIMITS: readonly Term[] = [
  [
    'Your data',
    'These messages are not yours, and most are made up. Other string lengths, number ranges and repetition give other sizes and times.',
  ],
  [
    'Your machine',
    'Another CPU or compiler can reorder close crates. Do not compare times between runs from different machines.',
  ],
  [
    'Latency and the network',
    'A rate is a ceiling on steady throughput. Encryption, lost packets and the wait to fill a batch are not counted; headers and system calls only as you set them.',
  ],
  ['Tuning', 'Each crate is measured as the benchmark’s authors set it up, at one version.'],
  [
    'Everything but speed',
    'A passed probe is evidence, not proof. Ease of use and what your team knows may matter more than any figure here.',
  ],
];

export function Limits(): JSX.Element {
  return (
    <>
      <p>Use the ranking to make a shortlist, then measure that on your own messages.</p>
      <Terms terms={LIMITS} />
    </>
  );
}
