import type { JSX } from 'preact';
import { formatPlain } from '../../model/format.ts';
import { ASSUMED_TIME_NOISE, hasOwnIntervals, TIE_TOLERANCE } from '../../model/noise.ts';
import type { RunHeader } from '../../results/catalogue.ts';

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
        Each rate is worked out at both ends of its range. A crate is <b>tied</b> with the leader
        when their ranges overlap, or when it is within {percent(TIE_TOLERANCE)} of the leader’s
        rate. Treat tied crates as equally fast, and choose between them on other grounds. Equal
        rates are listed by CPU time, then by name.
      </p>
    </>
  );
}
