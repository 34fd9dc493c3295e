import type { JSX } from 'preact';
import type { RunHeader } from '../run/catalogue.ts';
import { codecsOf } from '../run/codecs.ts';
import { loadWholeRun } from '../state/selection.ts';
import { formatDate, formatQuantity } from '../text/format.ts';
import { WhenLoaded } from './notices.tsx';
import { useStore } from './use-store.ts';

const NOT_RECORDED = 'Not recorded';
const HEAP_TEXTS = {
  true: 'Held steady, so page faults are not timed',
  false: 'Not held steady, so page faults may be timed',
};

function FactList({ run }: { run: RunHeader }): JSX.Element {
  const { machine, harness } = run;
  const { cpuFamily, cpuModel, referenceNs } = machine;
  const facts: [string, string | number | undefined][] = [
    ['Run', run.name ?? run.id],
    ['Date', formatDate(run.date)],
    ['CPU', machine.cpu ?? NOT_RECORDED],
    ['CPU family', cpuFamily],
    ['CPU model', cpuModel],
    ['Core speed', referenceNs && `${formatQuantity(referenceNs, 'ns')} for the reference program`],
    ['Cores', machine.cores],
    ['System', machine.os],
    ['Compiler', machine.compiler ?? NOT_RECORDED],
    ['Profile', machine.profile === 'release' ? 'Cargo’s default for release' : machine.profile],
    ['Flags', machine.flags],
    ['Allocator', machine.allocator],
    ['Heap', machine.steadyHeap === undefined ? undefined : HEAP_TEXTS[`${machine.steadyHeap}`]],
    ['Harness', [harness.name, harness.version].filter(Boolean).join(' ')],
    ['Intervals', harness.intervals?.method],
    ['Apart', harness.apartFraming && 'Framed as Kafka’s records'],
    ...codecsOf(run).map(({ label, description }): [string, string | undefined] => [
      label,
      description,
    ]),
  ];
  return (
    <>
      <dl class="facts">
        {facts
          .filter(([, value]) => value !== undefined)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      {run.notes?.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </>
  );
}

export function RunFactList({ run }: { run: RunHeader }): JSX.Element {
  const { index, resources } = useStore();
  return (
    <WhenLoaded loaded={loadWholeRun(run, index, resources)} what="the details">
      {(whole) => <FactList run={whole} />}
    </WhenLoaded>
  );
}
