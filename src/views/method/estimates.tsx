import type { JSX } from 'preact';
import { CALIBRATION, wholePercent } from '../../estimate/times.ts';

export function Estimates(): JSX.Element {
  const { error, intervalShare, machine } = CALIBRATION;
  return (
    <>
      <p>
        When you paste JSON, the real crates and codecs run in your browser, as WebAssembly. The
        sizes are exact: those that <code>wirerate measure</code> gives. Only brotli 11 may differ
        slightly, since it goes by the system’s logarithms. rkyv, and bitcode with its own derives,
        need compiled types, so only that command measures them.
      </p>
      <p>
        <b>The times are estimates,</b> for one core of an {machine.cpu}. A crate’s is a weighted
        sum of what your messages hold, such as numbers, texts, keys and lists. A codec’s is a
        weighted sum of its calls and bytes. The weights were fitted to the runner’s timings of real
        and made-up messages.
      </p>
      <p>
        Each of {error.crates.files} real files was left out of the fit in turn, and then estimated.
        For crates, the median error was {wholePercent(error.crates.median)}, and nine in ten were
        within {wholePercent(error.crates.ninetieth)}. For compression, those were{' '}
        {wholePercent(error.codecs.median)} and {wholePercent(error.codecs.ninetieth)}. Messages
        unlike those files may be further off. An estimate’s interval is wide enough to hold{' '}
        {wholePercent(intervalShare)} of those times, and the verdict is a close call when another
        crate would win at the interval’s end.
      </p>
    </>
  );
}
