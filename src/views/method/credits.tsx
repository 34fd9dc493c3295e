import type { JSX } from 'preact';
import type { RunHeader } from '../../results/catalogue.ts';
import { isCredited, RunCredit, RunFactList } from '../../ui/run-details.tsx';

export function Credits({ run }: { run: RunHeader }): JSX.Element {
  return (
    <>
      <p>
        The idea of ranking crates by bandwidth and CPU, the assumed compression speeds and most of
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
      <RunFactList run={run} />
    </>
  );
}
