// Two to four crates head to head: which to take, who is ahead, and where they differ.
import type { JSX } from 'preact';
import { readsInPlace, type Sample } from '../../ranking/head-to-head.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { hasEstimatedTimes, type RunHeader } from '../../run/catalogue.ts';
import { entryNamed, spokenName } from '../../run/rows.ts';
import type { ListedEntry } from '../../run/traits.ts';
import type { Trials } from '../../run/trials.ts';
import { andThen, ready } from '../../state/resources.ts';
import { loadTrials, selectDataset } from '../../state/selection.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../state/settings.ts';
import type { Change } from '../../state/store.ts';
import { formatList } from '../../text/format.ts';
import { GetStarted } from '../../ui/crate/get-started.tsx';
import { loadSamples, samplesText } from '../../ui/crate/samples.ts';
import { TraitText } from '../../ui/crate/trait-cell.tsx';
import { CopyMarkdown } from '../../ui/export.tsx';
import { Notices, WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { CrateLink } from '../../ui/table/cells.tsx';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { borrowedNote } from '../../ui/trials/probe-result.tsx';
import { useRanking } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { LeadChart } from './lead-chart.tsx';
import {
  calculatorAdvice,
  differencesOf,
  figureTables,
  generalAdvice,
  versusMarkdown,
  type Table,
} from './versus-content.ts';

const MOST_CRATES = 4;

/** The settings that make a question of the visitor's own, which the verdict then answers. */
const QUESTION = [
  'scenario',
  'objective',
  'bandwidth',
  'target',
  'baseline',
  'mustHave',
  'formats',
] as const;
const hasQuestion = (settings: Settings): boolean =>
  QUESTION.some((key) => JSON.stringify(settings[key]) !== JSON.stringify(DEFAULT_SETTINGS[key]));

interface Crates {
  run: RunHeader;
  entries: readonly ListedEntry[];
}

function CrateChoice({ run, entries }: Crates): JSX.Element {
  const { choose, isStatic, hrefWith } = useStore();
  const names = entries.map(({ name }) => name);
  const isFull = entries.length >= MOST_CRATES;
  const offered = run.entries.filter((entry) => !entries.includes(entry));
  return (
    <>
      {!isStatic &&
        entries.map((entry) => (
          <button
            key={entry.name}
            type="button"
            class="button"
            aria-label={`Remove ${spokenName(entry)}`}
            onClick={() => choose({ pins: names.filter((name) => name !== entry.name) })}
          >
            {spokenName(entry)} ×
          </button>
        ))}
      <select
        class="input"
        aria-label="Add a crate"
        value=""
        disabled={isFull}
        data-href={isStatic && `${hrefWith({})}&pin=`}
        onChange={({ currentTarget }) => choose({ pins: [...names, currentTarget.value] })}
      >
        <option value="">{isFull ? 'Four at most' : 'Add a crate'}</option>
        {offered.map((entry) => (
          <option key={entry.name} value={entry.name}>
            {spokenName(entry)}
          </option>
        ))}
      </select>
    </>
  );
}

function CrateTable({ table, entries }: { table: Table } & Pick<Crates, 'entries'>): JSX.Element {
  const { title, corner, lines } = table;
  return (
    <FixedTable label={title} headers={[corner, ...entries.map(spokenName)]}>
      {lines.map(({ label, cells }) => (
        <tr key={label}>
          <th scope="row">{label}</th>
          {cells.map((cell, column) => (
            <td key={column}>
              <TraitText {...cell} />
            </td>
          ))}
        </tr>
      ))}
    </FixedTable>
  );
}

interface SidesProps extends Crates {
  samples: Sample[];
  trials: Trials | undefined;
  /** Of these crates alone, where the visitor has a question. */
  ranking: Ranking | undefined;
}

function Sides({ run, entries, samples, trials, ranking }: SidesProps): JSX.Element {
  const settings = useStore().settings.value;
  const names = entries.map(({ name }) => name);
  const asked = ranking && calculatorAdvice(ranking, entries, settings);
  const advice = asked ?? generalAdvice(run, entries, samples, settings);
  const [differences, figures] = [
    differencesOf(run, entries, trials),
    figureTables(names, samples),
  ];
  const measuredAs = samplesText(samples, settings);
  const onlyThese: Change = { pins: names, pinnedOnly: true, search: '' };
  return (
    <>
      <Notices
        texts={[
          ranking && !asked
            ? 'The calculator advises none of these under your settings, so this is the general answer.'
            : undefined,
        ]}
      />
      <section class="card opening" aria-label="Verdict">
        <div class="verdict-head">
          <h2>{advice.headline}</h2>
          <CopyMarkdown
            label="Markdown"
            markdown={() =>
              versusMarkdown(run, entries, advice, [differences, ...figures], measuredAs)
            }
          />
        </div>
        <p>{advice.reasons.join(' ')}</p>
        {advice.basis && <p class="hint">{advice.basis}</p>}
        <LeadChart entries={entries} lead={advice.lead} samples={samples} />
        <p class="hint">
          {measuredAs}. A percentage says how much smaller, and a factor how much faster. A grey
          band is{' '}
          {hasEstimatedTimes(run.harness)
            ? 'the error of the estimated times'
            : 'measurement noise'}
          ; averages are geometric means.{' '}
          {readsInPlace(samples, names) &&
            'To read a few fields, a crate that cannot do so in place decodes the whole message. '}
          <ViewLink class="app-link" to={{ ...onlyThese, view: 'calculator' }}>
            Is a move worth it on your link?
          </ViewLink>
        </p>
        <details>
          <summary>The figures as tables</summary>
          <div class={`side-by-side figure-tables of-${entries.length}`}>
            {figures.map((table) => (
              <div key={table.title}>
                <h3>{table.title}</h3>
                <CrateTable table={table} entries={entries} />
              </div>
            ))}
          </div>
        </details>
      </section>
      <section class="card differences" aria-label={differences.title}>
        <h2>{differences.title}</h2>
        {differences.lines.length > 0 && <CrateTable table={differences} entries={entries} />}
        <p class="hint footnote">
          {differences.note} {trials && borrowedNote(trials, run)} Every test and source:{' '}
          {entries.map((entry, at) => [
            at > 0 && ', ',
            <CrateLink key={entry.name} entry={entry} />,
          ])}
          .
        </p>
      </section>
      {advice.starters.map((entry) => (
        <GetStarted key={entry.name} entry={entry} />
      ))}
    </>
  );
}

function LoadedSides({ run, entries }: Crates): JSX.Element {
  const store = useStore();
  const settings = store.settings.value;
  const { baseline, dataset, mustHave, setAside } = settings;
  const names = entries.map(({ name }) => name);
  const listing = selectDataset(dataset, run);
  const { loaded, ranking, notices } = useRanking(run, listing.value, {
    pins: names,
    pinnedOnly: true,
    mustHave: mustHave ?? setAside,
    ...(baseline && !names.includes(baseline) && { baseline: null, codecInUse: 'none' }),
  });
  const trials = loadTrials(run, store.resources);
  const all = andThen(loadSamples(run, store), (samples) =>
    andThen(trials, (tried) => andThen(loaded, () => ready({ samples, trials: tried }))),
  );
  return (
    <>
      <Notices
        texts={[listing.notice, ...(names.includes(baseline ?? '') || !baseline ? notices : [])]}
      />
      <WhenLoaded loaded={all} what="the figures">
        {(figures) => (
          <Sides
            {...{ run, entries }}
            {...figures}
            ranking={hasQuestion(settings) ? ranking : undefined}
          />
        )}
      </WhenLoaded>
    </>
  );
}

export function VersusPage({ run }: { run: RunHeader }): JSX.Element {
  const { pins } = useStore().settings.value;
  const found = [...new Set(pins.flatMap((name) => entryNamed(run.entries, name) ?? []))];
  const entries = found.slice(0, MOST_CRATES);
  const missing = pins.filter((name) => !entryNamed(run.entries, name));
  const leftOut = found.slice(MOST_CRATES).map(spokenName);
  return (
    <div class="stack reading">
      <Notices
        texts={[
          missing.length > 0 ? `This run has no ${formatList(missing)}.` : undefined,
          leftOut.length > 0
            ? `Four crates fit here, which leaves out ${formatList(leftOut)}.`
            : undefined,
        ]}
      />
      <div class="page-head">
        <h1>{entries.length < 2 ? 'Head to head' : entries.map(spokenName).join(' vs ')}</h1>
        <span class="hint">{formatList(entries.flatMap(({ version }) => version ?? []))}</span>
        <CrateChoice run={run} entries={entries} />
      </div>
      {entries.length < 2 ? (
        <p class="card empty">
          Add {entries.length === 0 ? 'two crates' : 'another crate'} to see which to take.
        </p>
      ) : (
        <LoadedSides run={run} entries={entries} />
      )}
      <RunDetails run={run} />
    </div>
  );
}
