import type { JSX } from 'preact';
import type { RunHeader } from '../../results/catalogue.ts';

export function Method({ run }: { run: RunHeader }): JSX.Element {
  return <h1>{run.id}</h1>;
}
