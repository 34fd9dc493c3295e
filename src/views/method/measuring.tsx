// Where the figures come from: the data, what is measured, how, and by whom.
import type { JSX } from 'preact';
import referenceProgram from '../../../runner/src/reference.rs?raw';
import { describeDataset } from '../../text/dataset-descriptions.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset, inDisplayOrder } from '../../run/datasets.ts';
import { LEAST_CRATES_FOR_DRIFT } from '../../compare/drift.ts';
import { HOST_SPREAD, REFERENCE_TOLERANCE } from '../../compare/machines.ts';
import { formatCount, formatPlain } from '../../text/format.ts';
import { AboutDataset } from '../../ui/about-dataset.tsx';
import { CodeBlock } from '../../ui/code-block.tsx';
import '../../ui/code-block.css';
import { Fold } from '../../ui/controls/fold.tsx';
import { RunPicker } from '../../ui/controls/run-picker.tsx';
import { isCredited, RunCredit } from '../../ui/run-details.tsx';
import { RunFactList } from '../../ui/run-facts.tsx';
import { ViewLink } from '../../ui/view-link.tsx';
import { Terms, type Term } from './term-list.tsx';

function termOf(listing: DatasetListing): Term {
  const { label } = factsOfDataset(listing);
  return [label, <AboutDataset listing={listing} text={describeDataset(listing)} />];
}

export function Datasets({ run }: { run: RunHeader }): JSX.Element {
  return (
    <>
      <p>
        The shape of the data can change the winner, so choose what is most like yours. This run has{' '}
        {formatCount(run.datasets.length, 'data set')}.
      </p>
      <Terms terms={inDisplayOrder(run.datasets).map(termOf)} />
    </>
  );
}

const ORDINARY: readonly Term[] = [
  ['Serialize', 'Time to turn values into bytes.'],
  ['Deserialize', 'Time to turn those bytes into values that own their data.'],
  ['Borrow', 'Time to decode into values whose strings point into the received bytes.'],
  ['Size', 'Bytes after serializing, before any compression.'],
  [
    'zstd, brotli, zlib, lz4, snappy',
    'Bytes left after that compression, and the times to compress and decompress them.',
  ],
  [
    'zstd-dict',
    'zstd with a dictionary that both ends hold, trained on other messages of the same kind. Only for messages sent one at a time.',
  ],
  [
    'Memory',
    'Allocations, and the most heap held at once, beyond the output buffer and reused scratch space.',
  ],
];

const ZERO_COPY: readonly Term[] = [
  ['Access', 'Time to reach the root of the data. It loads no field, so it never feeds a ranking.'],
  ['Read', 'Time to reach the root and load a few fields of every message.'],
  ['Update', 'Time to change a few fields of every message inside the bytes.'],
];

export function Measurements(): JSX.Element {
  return (
    <>
      <p>
        A <b>run</b> is one benchmark of many crates on one machine. Lower is better. Messages
        travel in <b>batches</b> of 1, 4, 16, 64, 256 or all of them. A batch is serialized as one
        list, or <b>apart</b>: each message alone, and their bytes compressed together, as in Kafka
        or a log file. The sizes from 4 to 256 use up to the first 1,024 messages. A size that a run
        did not measure is never guessed.
      </p>
      <p>
        Messages that are serialized apart are framed as Kafka’s records: each has its length,
        attributes, time, offset, and the lengths of its key, value and headers, inside the
        compressed data. There is no key or header, and the times are equal. A Kafka batch has 61
        more bytes outside that, which you add as overhead. A run whose facts name no such framing
        put nothing between its messages.
      </p>
      <Terms terms={ORDINARY} />
      <p>Zero-copy formats can also work on the bytes where they lie, without decoding them.</p>
      <Terms terms={ZERO_COPY} />
      <p>
        A <b>variant</b> is another way to do the same step, such as decoding with or without
        validation. A crate that can write different bytes, such as a packed form, gets a row for
        each, so a time is never paired with another form’s size.
      </p>
    </>
  );
}

const STEPS: readonly Term[] = [
  [
    'Checked first',
    'Every crate must give back the original data before it is timed. What fails is left out, with the reason.',
  ],
  [
    'The same work',
    'All crates get the same messages and the same output buffer. Dropping a decoded value is timed, and skipped validation is labelled.',
  ],
  [
    'An undisturbed core',
    'Measurements take turns in a shuffled order, so a busy moment does not fall on one crate. A short probe beside each sample tells whether a neighbour was slowing the core. A time is the fastest sample: on a busy machine, expect more.',
  ],
  [
    'The build',
    'Cargo’s default release profile, unless the run names another. Fat LTO changes times, and the order of close crates.',
  ],
  [
    'Compression',
    'zstd at levels 1, 3, 9 and 19, brotli at 5 and 11, zlib at 6, lz4 blocks and raw snappy, with contexts reused where the crate allows. Plain “zstd” is level 3. The slowest levels may be measured on only some data sets and batch sizes. A codec’s time may come from part of the messages; its size is exact. Earlier runs have fewer levels.',
  ],
];

export function Runner(): JSX.Element {
  return (
    <>
      <p>
        This holds for runs marked “Measured with Wirerate’s runner”. Other runs follow the methods
        of those who made them.
      </p>
      <Terms terms={STEPS} />
      <p>
        One thread runs, mostly with warm caches, so code that your service calls only now and then
        will be slower.
      </p>
    </>
  );
}

export function Core({ run }: { run: RunHeader }): JSX.Element {
  const { referenceNs } = run.machine;
  // In the unit that the program prints.
  const time = referenceNs && `${(referenceNs / 1e6).toFixed(3)} ms`;
  return (
    <>
      <p>
        A <b>core</b> is one thread of the machine that made the run. Another host with the same CPU
        name took half the time, so every rate that the CPU limits, and every crossover, holds for
        one speed of core. A noise range says how well that machine was timed, and not what yours
        will do.
      </p>
      {time ? (
        <p>
          This run’s core took <b>{time}</b> over the program below. Run it on your machine, and
          divide {time} by what it prints. That is how many times as fast your core is: set it as
          the core’s speed in the <ViewLink to={{ view: 'calculator' }}>calculator</ViewLink>. It
          scales all crates alike, though on another machine some gain more than others.
        </p>
      ) : (
        <p>
          This run did not record its core’s speed. Those that do give their time for the program
          below.
        </p>
      )}
      <Fold title="The reference program">
        <CodeBlock label="reference.rs" text={referenceProgram.trimEnd()} />
        <CodeBlock label="In a terminal" text="rustc -O reference.rs && ./reference" />
      </Fold>
    </>
  );
}

const VERDICTS: readonly Term[] = [
  [
    'Times',
    'Judged only when the benchmark, its way of taking times, the machine and the data set are the same. A time is faster or slower when its two noise ranges do not overlap once any drift is removed; any other change is within noise.',
  ],
  [
    'One machine',
    `The CPU’s name, family and model agree, and neither reference time is over ${formatPlain(REFERENCE_TOLERANCE * 100)}% longer than the other. Where both runs record only the name, it stands for the machine, unless one is known to be from another host. Where just one records more, they are not known to be of one machine: times are judged only if there are controls, and must move a further ${formatPlain(HOST_SPREAD * 100)}%, which covered nine in ten times when we measured on a second host. Where a run names no CPU, you can state that the machine was the same.`,
  ],
  [
    'Drift',
    `A shared machine is faster on some days. The drift is the median change of the controls: crates whose recorded version is unchanged, on the same data and with the same size. It leaves out compression, and takes ${LEAST_CRATES_FOR_DRIFT} controls. A log records no versions and the Rust library times your own types, so their times are judged as measured, as are those of another profile, flags or allocator. What slows all controls alike, such as a new compiler, passes for drift, so the raw change is shown too.`,
  ],
  [
    'Sizes and memory',
    'Exact, and judged when both runs generated the same messages. In two logs of your own, a data set’s name stands for its messages. Batches that are serialized apart are judged only if both runs frame them alike.',
  ],
];

export function Comparing(): JSX.Element {
  return (
    <>
      <p>
        <ViewLink to={{ view: 'compare' }}>Compare</ViewLink> pairs each figure of one run with the
        same figure of another.
      </p>
      <Terms terms={VERDICTS} />
      <p>
        Across machines or benchmarks, it can divide each time by its own run’s geometric mean over
        the crates that both share. That shows which crates moved against the field, and gives no
        verdict.
      </p>
    </>
  );
}

export function Credits({ run }: { run: RunHeader }): JSX.Element {
  return (
    <>
      <p>
        The idea of ranking crates by bandwidth and CPU, the assumed compression speeds and four of
        the data sets come from{' '}
        <a href="https://github.com/djkoloski/rust_serialization_benchmark">
          rust_serialization_benchmark
        </a>
        , by David Koloski and contributors. Wirerate is a separate project, under the MIT licence,
        built with <a href="https://preactjs.com/">Preact</a> and{' '}
        <a href="https://www.chartjs.org/">Chart.js</a>.
      </p>
      <h3>This run</h3>
      <p>{isCredited(run) ? <RunCredit run={run} /> : 'The run does not say who measured it.'}</p>
      <RunPicker />
      <RunFactList run={run} />
    </>
  );
}
