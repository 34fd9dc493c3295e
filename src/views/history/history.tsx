import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { toggled } from '../../ranking/filters.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { spokenName } from '../../run/rows.ts';
import { flagsOf } from '../../run/traits.ts';
import { lineageOf } from '../../run/versions.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import { andThen, valueOf, type Loaded } from '../../state/resources.ts';
import { formatCount } from '../../text/format.ts';
import { Checkbox, Chips, Select } from '../../ui/controls/choices.tsx';
import { Fold } from '../../ui/controls/fold.tsx';
import { BatchPicker, MeasurementPicker } from '../../ui/controls/pickers.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { HistoryTable } from './history-table.tsx';
import type { PlacedSeries } from './lines.ts';
import {
  chosenDataset,
  loadSeries,
  loadSources,
  loadSubject,
  plotOf,
  type Subject,
} from './subject.ts';
import { perText, plotNotes, subjectText, undatedNote } from './history-text.ts';
import type * as ChartChunk from './history-chart.tsx';
import './history.css';

function CratePicker({ subject, run }: { subject: Subject; run: RunHeader }): JSX.Element {
  const { choose, settings } = useStore();
  const { chosen, offered } = subject;
  function labelOf(name: string): string {
    const entry = run.entries.find((it) => lineageOf(it, run) === name);
    const flags = entry ? flagsOf(entry).map(({ text }) => text) : [];
    return spokenName({ name }) + (flags.length > 0 ? ` (${flags.join(', ')})` : '');
  }
  return (
    <Fold title="Choose crates" state={chosen.map(labelOf).join(' · ')}>
      <Chips
        legend="Crates"
        hideLegend
        keepOne
        class="history-crates"
        options={[...new Set([...offered, ...chosen])].map((name) => ({
          value: name,
          label: labelOf(name),
        }))}
        values={chosen}
        onToggle={(name) => choose({ pins: toggled(chosen, name) })}
      />
      {settings.value.pins.length > 0 && (
        <button
          type="button"
          class="text-button"
          onClick={() => choose({ pins: [], pinnedOnly: false })}
        >
          Reset crates
        </button>
      )}
    </Fold>
  );
}

function Controls({ subject, run }: { subject: Subject; run: RunHeader }): JSX.Element {
  const { choose, settings } = useStore();
  // While a timeline loads, `subject` is still the last one, but the choice must show at once.
  const current = chosenDataset(subject.datasets, settings.value, run);
  return (
    <section class="results-toolbar" aria-label="Settings">
      <Select
        label="Data set"
        options={subject.datasets.map(({ id, label }) => ({ value: id, label }))}
        value={(current ?? subject.dataset).id}
        onChoose={(dataset) => choose({ dataset })}
      />
      {subject.batches.length > 1 && <BatchPicker offered={subject.batches} isInline />}
      <MeasurementPicker offered={subject.measures} current={subject.measure.measurement} />
      {subject.hasLogsToJoin && (
        <Checkbox
          label="The runs that name no CPU ran on the same machine"
          checked={settings.value.sameMachine}
          onToggle={(sameMachine) => choose({ sameMachine })}
        />
      )}
      <CratePicker subject={subject} run={run} />
    </section>
  );
}

const useChartChunk = (): Loaded<typeof ChartChunk> =>
  useStore().resources.chunk('history chart', () => import('./history-chart.tsx'));

function Figures({ subject, placed }: { subject: Subject; placed: PlacedSeries[] }): JSX.Element {
  const { resources } = useStore();
  const chunk = useChartChunk();
  const plot = useMemo(() => plotOf(subject, placed), [subject, placed]);
  if (plot.lines.length === 0) return <p class="empty">Add a crate that has this figure.</p>;
  const title = `${subject.measure.label} over ${formatCount(plot.steps.length, 'run')}`;
  const notes = plotNotes(plot, resources).join(' ');
  const caption = { title, settings: `${subjectText(subject)}. ${notes}` };
  return (
    <>
      <section class="card captioned" aria-label="Chart">
        <div class="card-title">
          <h2>{title}</h2>
          <span class="hint">{subjectText(subject)}</span>
        </div>
        <div class="history-chart">
          <WhenLoaded loaded={chunk} what="the chart">
            {({ HistoryChart }) => (
              <HistoryChart plot={plot} caption={caption} per={perText(subject, plot)} />
            )}
          </WhenLoaded>
        </div>
        <p class="hint footnote">{notes}</p>
      </section>
      <HistoryTable subject={subject} plot={plot} />
    </>
  );
}

export function History({ run }: { run: RunHeader }): JSX.Element {
  const { index, resources, settings } = useStore();
  // Asked for now, so that Chart.js arrives alongside the series.
  useChartChunk();
  const sources = loadSources(index, resources);
  const loaded = andThen(sources, (all) => loadSubject(all, settings.value, run));
  const undated = (valueOf(sources) ?? [])
    .flatMap((source) => source.index.undated)
    .map((id) => findLocalRun(id, resources)?.label ?? id);
  // The controls stay, and keep the focus, while another data set's timeline loads.
  const lastSubject = useRef<Subject | null>(null);
  if (loaded.state === 'ready') lastSubject.current = loaded.value;
  return (
    <div class="stack">
      <h1>How the crates have changed over time</h1>
      {lastSubject.current && <Controls subject={lastSubject.current} run={run} />}
      <Notices
        texts={[
          ...(valueOf(loaded)?.notices ?? []),
          ...(undated.length > 0 ? [undatedNote(undated)] : []),
        ]}
      />
      <WhenLoaded loaded={loaded} what="the history">
        {(subject) =>
          subject ? (
            <WhenLoaded loaded={loadSeries(subject)} what="the figures">
              {(placed) => <Figures subject={subject} placed={placed} />}
            </WhenLoaded>
          ) : (
            <p class="empty">No dated run has figures, so there is no history to draw.</p>
          )
        }
      </WhenLoaded>
    </div>
  );
}
