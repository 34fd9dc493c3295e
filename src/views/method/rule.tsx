// The verdict's rule, with the constants that the code uses.
import type { JSX } from 'preact';
import { LEAST_USERS, MARGINS, WIDE_USE } from '../../ranking/options.ts';
import { AS_GOOD, AS_GOOD_FOR_LESS_CPU, COSTLY, MACHINE_SPREAD } from '../../ranking/verdict.ts';
import { SURVEY } from '../../run/who-uses.ts';
import { formatPlain } from '../../text/format.ts';
import { Terms, type Term } from './term-list.tsx';

const percent = (factor: number): string => `${formatPlain((factor - 1) * 100, 3)}%`;

const MARGIN_TERMS: readonly Term[] = [
  [`${MARGINS.compression}`, 'Another compression or level than the one in use.'],
  [`${MARGINS.dictionary}`, 'The same, if it needs a dictionary.'],
  [
    `${MARGINS.crate}`,
    'Another crate that reads the same bytes: by a probe, by equal output, or because both write JSON or both Protobuf.',
  ],
  [`${MARGINS.format}`, 'Another format. You can change this one under “More settings”.'],
  [
    `${MARGINS.littleUsed}`,
    `A crate that fewer than ${LEAST_USERS} surveyed programs use, unless it is the one in use.`,
  ],
];

export function Rule(): JSX.Element {
  const { list, programs } = SURVEY;
  return (
    <>
      <p>
        The ranking says what is fastest. The verdict says whether to change anything, and a change
        must earn its work. An option is one row with one compression. Its score is its rate, or one
        over its cost or delay, divided by each of these margins that applies. They are a judgement.
      </p>
      <div class="card formulas">
        <Terms terms={MARGIN_TERMS} />
      </div>
      <ol>
        <li>
          An option with a red flag is out: unmaintained, unsound, a panic, abort or hang on damaged
          input (unless you trust the sender), or no release in two years (unless {WIDE_USE} or more
          surveyed programs use it). So is one that exceeds a packet while another fits.
        </li>
        <li>
          If nothing is in use, or what is in use is out or fails a requirement, the margins for
          another crate and format fall away.
        </li>
        <li>
          If what is in use reaches your target rate, keep it. Otherwise only the options that reach
          it compete, unless none does.
        </li>
        <li>
          Of the scores within {percent(AS_GOOD)} of the best, take the crate in use, or else the
          most used. Of that crate’s scores within {percent(AS_GOOD_FOR_LESS_CPU)} of its best, take
          the compression with the least CPU.
        </li>
        <li>
          Do all this again with the chosen crate’s own times {percent(MACHINE_SPREAD)} slower, and
          once more with the others’ as much faster; or at the ends of their intervals, where those
          are further. If either gives another crate, it is a close call.
        </li>
        <li>
          The verdict holds as far as the rule gives the same row and family of compression. For a
          rate, a core twice as fast does what half the bandwidth does, so that range also says
          whether your CPU matters.
        </li>
      </ol>
      <p>
        Each step is the rule’s choice among the changes of its size. Its mark is the figure that
        gives it the score of the best smaller step, or your target. A requirement “costs much” if
        the score would be {COSTLY} times as high without it.
      </p>
      <h3>Who uses a crate</h3>
      <p>
        These are the direct dependencies of {programs.length} of the {list.top} most-starred Rust
        repositories on GitHub, by <a href={`https://github.com/${list.repository}`}>kstars</a>’
        list of {list.date}, from their lock files or else their manifests. Dev, build and optional
        dependencies count; folders of tests, examples, benchmarks and vendored code do not. Most of
        these programs are tools and servers, so firmware and blockchains are under-counted.
      </p>
    </>
  );
}
