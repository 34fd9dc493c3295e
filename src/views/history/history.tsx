import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { toggled } from '../../ranking/filters.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { findLocalRun } from '../../state/local/local-runs.ts';
import { andThen, valueOf, type Loaded } from '../../state/resources.ts';
import { formatCount } from '../../text/format.ts';
import { Checkbox, Chips, Segmented } from '../../ui/controls/choices.tsx';
import { BatchPicker } from '../../ui/controls/pickers.tsx';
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
import {
  JOINING_NOTE,
  MARK_KEYS,
  plotNotes,
  settingsText,
  undatedNote,
  unitText,
} from './wording.ts';
import type * as ChartChunk from './history-chart.tsx';
import './history.css';

function CratePicker({ subject: { chosen, offered } }: { subject: Subject }): JSX.Element {
  const { choose, settings } = useStore();
  const toggle = (name: string): void => choose({ pins: toggled(chosen, name) });
  const others = offered.filter((name) => !chosen.includes(name));
  // On a closed list, each arrow key is a change. Only Enter or the button then adds.
  const isByKey = useRef(false);
  const [browsed, setBrowsed] = useState('');
  function add(name: string): void {
    if (name) toggle(name);
    setBrowsed('');
  }
  function onKeyDown({ key }: KeyboardEvent): void {
    isByKey.current = key !== 'Enter';
    setTimeout(() => (isByKey.current = false));
    if (key === 'Enter' && browsed) add(browsed);
  }
  return (
    <div class="history-row">
      <Chips
        legend="Crates"
        hideLegend
        keepOne
        options={chosen.map((name) => ({ value: name, label: name }))}
        values={chosen}
        onToggle={toggle}
      />
      <select
        class="input"
        aria-label="Add a crate"
        disabled={others.length === 0}
        value={browsed}
        onKeyDown={onKeyDown}
        onChange={({ currentTarget: list }) => {
          if (isByKey.current) return setBrowsed(list.value);
          add(list.value);
          list.value = '';
        }}
      >
        <option value="">Add a crate…</option>
        {others.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      {browsed && (
        <button type="button" class="button" onClick={() => add(browsed)}>
          Add
        </button>
      )}
      {settings.value.pins.length > 0 && (
        <button
          type="button"
          class="text-button"
          onClick={() => choose({ pins: [], pinnedOnly: false })}
        >
          Reset crates
        </button>
      )}
    </div>
  );
}

export function Controls({ subject, run }: { subject: Subject; run: RunHeader }): JSX.Element {
  const { choose, settings } = useStore();
  // While a timeline loads, `subject` is still the last one, but the choice must show at once.
  const current = chosenDataset(subject.datasets, settings.value, run);
  return (
    <section class="stack" aria-label="Settings">
      <div class="history-row">
        <Segmented
          legend="Data set"
          hideLegend
          class="dataset-picker"
          options={subject.datasets.map(({ id, label }) => ({ value: id, label }))}
          value={(current ?? subject.dataset).id}
          onChoose={(dataset) => choose({ dataset })}
        />
        {subject.batches.length > 1 && <BatchPicker offered={subject.batches} isInline />}
        <select
          class="input"
          aria-label="Measurement"
          value={subject.measure.measurement}
          onChange={({ currentTarget }) => choose({ measurement: currentTarget.value })}
        >
          {subject.measures.map(({ measurement, label }) => (
            <option key={measurement} value={measurement}>
              {label}
            </option>
          ))}
        </select>
        {subject.hasLogsToJoin && (
          <Checkbox
            label="The runs that name no CPU ran on the same machine"
            checked={settings.value.sameMachine}
            onToggle={(sameMachine) => choose({ sameMachine })}
          />
        )}
      </div>
      <CratePicker subject={subject} />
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
  const unit = unitText(subject, plot);
  const settings = settingsText(subject, plot);
  return (
    <>
      <section class="card captioned" aria-label="Chart">
        <div class="card-title">
          <h2>{title}</h2>
          <span class="hint">{settings}</span>
        </div>
        <div class="history-place">
          <WhenLoaded loaded={chunk} what="the chart">
            {({ HistoryChart }) => (
              <HistoryChart plot={plot} title={title} settings={settings} unit={unit} />
            )}
          </WhenLoaded>
        </div>
        <p class="history-row history-key hint">
          {MARK_KEYS.map((key) => (
            <span key={key}>{key}</span>
          ))}
        </p>
        <p class="hint">{[JOINING_NOTE, ...plotNotes(plot, resources)].join(' ')}</p>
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
