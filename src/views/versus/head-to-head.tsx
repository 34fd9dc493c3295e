// Two to four crates side by side: when to choose each, and the figures behind that.
import { Fragment, type JSX } from 'preact';
import type { Sample } from '../../ranking/head-to-head.ts';
import { TIE_TOLERANCE } from '../../ranking/noise.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { flagTexts, reasonsToChoose } from '../../ranking/strengths.ts';
import { statedSettings } from '../../ranking/wording.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOf } from '../../run/crate-facts.ts';
import { flagsOf, type ListedEntry } from '../../run/traits.ts';
import type { Trials } from '../../run/trials.ts';
import { andThen, ready } from '../../state/resources.ts';
import { loadTrials } from '../../state/selection.ts';
import { runCreditMarkdown } from '../../text/run-credit.ts';
import { escapeMarkdown, toMarkdownTable, toParagraphs } from '../../text/table-text.ts';
import { GetStarted } from '../../ui/crate/get-started.tsx';
import { loadSamples, samplesText } from '../../ui/crate/samples.ts';
import { Readers, Successors } from '../../ui/crate/successors.tsx';
import { CopyMarkdown } from '../../ui/export.tsx';
import { WhenLoaded } from '../../ui/notices.tsx';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { borrowedNote } from '../../ui/trials/probe-result.tsx';
import { UNFILTERED } from '../../ui/use-ranking.ts';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import {
  behaviourSections,
  figureSections,
  footnoteOf,
  leadsOf,
  type Cell,
  type Lead,
  type Section,
} from './sections.ts';

interface Advice {
  entry: ListedEntry;
  title: string;
  reasons: string[];
  warning: string;
}

function adviceOf(
  entries: readonly ListedEntry[],
  samples: readonly Sample[],
  trials: Trials | undefined,
): Advice[] {
  return entries.map((entry) => {
    const reasons = reasonsToChoose(
      entry,
      entries.filter((other) => other !== entry),
      samples,
      trials,
    );
    return {
      entry,
      title: `Choose ${entry.name} if…`,
      reasons:
        reasons.length > 0
          ? reasons
          : ['you already use it: on average, nothing measured sets it ahead'],
      warning: flagsOf(entry).length > 0 ? `Red flags: ${flagTexts(entry)}.` : '',
    };
  });
}

const LEAD_TITLE = 'Who leads as bandwidth grows';
const LEAD_HEADERS = ['Bandwidth', 'Most messages a second', 'By how much'];
const TIE_NOTE = `A tie is a difference within measurement noise, or under ${TIE_TOLERANCE * 100}%. An average is a geometric mean.`;

interface Content {
  advice: Advice[];
  given: string;
  figures: Section[];
  leads: Lead[];
  leadsGiven: string;
  behaviour: Section[];
}

function markdownOf(run: RunHeader, names: readonly string[], content: Content): string {
  const cellText = ({ text, aside, mark }: Cell): string => {
    const remarks = [mark === 'leads' && 'best', mark === 'tie' && 'tie', aside].filter(Boolean);
    return remarks.length > 0 ? `${text} (${remarks.join(', ')})` : text;
  };
  const table = (section: Section): string[] => [
    `### ${section.title}`,
    escapeMarkdown(footnoteOf(section, names)),
    toMarkdownTable(
      [{ header: section.corner }, ...names.map((header) => ({ header, numeric: true }))],
      section.lines.map(({ label, cells }) => [label, ...cells.map(cellText)]),
    ),
  ];
  return toParagraphs([
    `## ${escapeMarkdown(names.join(' vs '))}`,
    ...content.advice.flatMap(({ title, reasons, warning }) => [
      `**${escapeMarkdown(title)}**`,
      reasons.map((reason) => `- ${escapeMarkdown(reason)}`).join('\n'),
      escapeMarkdown(warning),
    ]),
    escapeMarkdown(`${content.given}. ${TIE_NOTE}`),
    ...content.figures.flatMap(table),
    ...(content.leads.length === 0
      ? []
      : [
          `### ${LEAD_TITLE}`,
          escapeMarkdown(content.leadsGiven),
          toMarkdownTable(
            LEAD_HEADERS.map((header) => ({ header })),
            content.leads.map(({ range, leader, margin }) => [range, leader, margin]),
          ),
        ]),
    ...content.behaviour.flatMap(table),
    runCreditMarkdown(run),
  ]);
}

function SectionCard({
  section,
  names,
}: {
  section: Section;
  names: readonly string[];
}): JSX.Element {
  const { title, corner, lines } = section;
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <FixedTable label={`${title}, by crate`} headers={[corner, ...names]} numeric={names}>
        {lines.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {cells.map(({ text, aside, mark }, index) => (
              <td key={index} class={`numeric ${mark ?? ''}`}>
                {text}{' '}
                {(aside || mark === 'tie') && (
                  <small class="under">
                    {[mark === 'tie' && 'tie', aside].filter(Boolean).join(', ')}
                  </small>
                )}
              </td>
            ))}
          </tr>
        ))}
      </FixedTable>
      <p class="hint footnote">{footnoteOf(section, names)}</p>
    </section>
  );
}

function LeadsCard({
  content,
  names,
}: {
  content: Content;
  names: readonly string[];
}): JSX.Element {
  return (
    <section class="card" aria-label={LEAD_TITLE}>
      <h2>{LEAD_TITLE}</h2>
      <FixedTable label="Leaders in turn" headers={LEAD_HEADERS}>
        {content.leads.map(({ range, leader, margin, bandwidth }) => (
          <tr key={range + leader}>
            <th scope="row">
              <ViewLink
                to={{
                  ...UNFILTERED,
                  view: 'calculator',
                  bandwidth,
                  pins: names,
                  pinnedOnly: true,
                  search: '',
                }}
              >
                {range}
              </ViewLink>
            </th>
            <td>{leader}</td>
            <td>{margin}</td>
          </tr>
        ))}
      </FixedTable>
      <p class="hint footnote">{content.leadsGiven}</p>
    </section>
  );
}

interface Props {
  run: RunHeader;
  entries: readonly ListedEntry[];
  ranking: Ranking | undefined;
}

function Sides({
  run,
  entries,
  ranking,
  samples,
  trials,
}: Props & { samples: Sample[]; trials: Trials | undefined }): JSX.Element {
  const { settings, isStatic } = useStore();
  const names = entries.map(({ name }) => name);
  const content: Content = {
    advice: adviceOf(entries, samples, trials),
    given: samplesText(samples, settings.value),
    figures: figureSections(entries, samples),
    leads: ranking ? leadsOf(ranking, entries) : [],
    leadsGiven: [
      ranking?.facts.label,
      ...statedSettings({ ...settings.value, ...UNFILTERED }),
    ].join(' · '),
    behaviour: behaviourSections(run, entries, trials),
  };
  const cards = (sections: readonly Section[]): JSX.Element[] =>
    sections.map((section) => <SectionCard key={section.title} section={section} names={names} />);
  const succeeded = entries.filter((entry) => factsOf(entry, run.date)?.successors);
  return (
    <>
      <div class={`side-by-side strengths of-${entries.length}`}>
        {content.advice.map(({ entry, title, reasons, warning }) => (
          <section key={entry.name} class="card" aria-label={title}>
            <h2>
              Choose{' '}
              <ViewLink class="crate-link" to={{ view: 'crate', crate: entry.name }}>
                {entry.name}
              </ViewLink>{' '}
              if…
            </h2>
            <ul class="points">
              {reasons.map((reason) => (
                <li key={reason}>{reason}.</li>
              ))}
            </ul>
            {warning && <p class="notice footnote">{warning}</p>}
          </section>
        ))}
      </div>
      <div class="answer-notes">
        <p>
          {content.given}. {TIE_NOTE} {trials && borrowedNote(trials, run)}
        </p>
        {!isStatic && (
          <CopyMarkdown label="Markdown" markdown={() => markdownOf(run, names, content)} />
        )}
      </div>
      {succeeded.map((entry) => (
        <Fragment key={entry.name}>
          <Readers run={run} entry={entry} />
          <Successors run={run} entry={entry} samples={samples} />
        </Fragment>
      ))}
      <div class={`side-by-side versus-tables of-${entries.length}`}>
        {cards(content.figures)}
        {content.leads.length > 0 && <LeadsCard content={content} names={names} />}
        {cards(content.behaviour)}
      </div>
      <div class="side-by-side versus-tables">
        {entries.map((entry) => (
          <GetStarted key={entry.name} entry={entry} />
        ))}
      </div>
    </>
  );
}

export function HeadToHead(props: Props): JSX.Element {
  const store = useStore();
  const trials = loadTrials(props.run, store.resources);
  const loaded = andThen(loadSamples(props.run, store), (samples) =>
    andThen(trials, (tried) => ready({ samples, trials: tried })),
  );
  return (
    <WhenLoaded loaded={loaded} what="the figures">
      {(figures) => <Sides {...props} {...figures} />}
    </WhenLoaded>
  );
}
