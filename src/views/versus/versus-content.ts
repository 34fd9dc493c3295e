// All that a head to head says, as records, so that the page, its description and its Markdown cannot differ.
import { ASPECTS, readsInPlace, type Aspect, type Sample } from '../../ranking/head-to-head.ts';
import { matchHeadline, matchReasons, standingText, tallyText } from '../../ranking/match-words.ts';
import { matchOf } from '../../ranking/match.ts';
import { tiesWith } from '../../ranking/noise.ts';
import { redFlagsOf } from '../../ranking/options.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { byUse } from '../../ranking/rivals.ts';
import { headlineOf, limitsOf, reasonOf } from '../../ranking/verdict-words.ts';
import { verdictOf } from '../../ranking/verdict.ts';
import { choiceName, figureText, settingsLine } from '../../ranking/wording.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { spokenName } from '../../run/rows.ts';
import type { ListedEntry } from '../../run/traits.ts';
import type { Trials } from '../../run/trials.ts';
import type { Settings } from '../../state/settings.ts';
import { formatList, formatNumber, scaleFor } from '../../text/format.ts';
import { sortBy } from '../../text/sorting.ts';
import { runCreditMarkdown } from '../../text/run-credit.ts';
import { escapeMarkdown, toMarkdownTable, toParagraphs } from '../../text/table-text.ts';
import { readersOf, readingOf } from '../../ui/crate/successors.tsx';
import { traitLines, TRAITS_BASIS, type TraitCell } from '../../ui/crate/trait-lines.ts';

export interface Advice {
  headline: string;
  reasons: string[];
  /** The crate that the others are held against: the one to take, or else the most used. */
  lead: ListedEntry;
  /** Those to offer starter code for. */
  starters: ListedEntry[];
  /** What it rests on: the rule's choices, or the calculator's settings. */
  basis: string;
}

/** For a flagged crate that the visitor may be leaving. */
function storedFilesText(
  old: ListedEntry,
  chosen: ListedEntry | undefined,
  run: RunHeader,
): string {
  if (chosen && readingOf(old, chosen))
    return `${spokenName(chosen)} read what ${spokenName(old)} wrote, in our tests.`;
  const readers = readersOf(old, run.entries).filter(
    (entry) => redFlagsOf({ entry }, false).length === 0,
  );
  return readers.length > 0
    ? `If stored ${spokenName(old)} files must still open, ${formatList(readers.map(spokenName))} read them in our tests.`
    : '';
}

export function generalAdvice(
  run: RunHeader,
  entries: readonly ListedEntry[],
  samples: readonly Sample[],
  settings: Settings,
): Advice {
  const slices = samples.map(({ slice }) => slice);
  const match = matchOf(run, entries, slices, settings);
  const [lead, next] = [...new Set([match.chosen ?? [], match.sound, byUse(entries)].flat())] as [
    ListedEntry,
    ListedEntry,
  ];
  return {
    headline: matchHeadline(match, settings.trusted),
    reasons: [
      standingText(samples, lead, next),
      ...match.flagged.map((old) => storedFilesText(old, match.chosen, run)),
      ...matchReasons(match, settings.trusted),
    ].filter(Boolean),
    basis: tallyText(match),
    lead,
    starters: match.chosen
      ? [match.chosen, ...match.exceptions.map(({ entry }) => entry)]
      : match.sound,
  };
}

/** The calculator's own verdict among these crates, and each one's figure. Undefined if it has none. */
export function calculatorAdvice(
  ranking: Ranking,
  entries: readonly ListedEntry[],
  settings: Settings,
): Advice | undefined {
  const verdict = verdictOf(ranking);
  const lead = entries.find(({ name }) => name === verdict.chosen?.contender.entry.name);
  if (!lead) return undefined;
  const figures = ranking.standings.map((row) => `${choiceName(row)}, ${figureText(row, ranking)}`);
  const unranked = entries.filter(
    ({ name }) => !ranking.contenders.some(({ entry }) => entry.name === name),
  );
  return {
    headline: headlineOf(verdict, ranking),
    reasons: [
      reasonOf(verdict, ranking),
      ...limitsOf(verdict, ranking),
      `Each at its best: ${figures.join('; ')}.`,
      unranked.length > 0
        ? `Not ranked under these settings: ${formatList(unranked.map(spokenName))}.`
        : '',
    ].filter(Boolean),
    lead,
    starters: [lead],
    basis: `For your settings: ${settingsLine(ranking, { ...settings, pinnedOnly: false })}.`,
  };
}

export interface Table {
  title: string;
  corner: string;
  /** A cell for each crate. */
  lines: { label: string; cells: TraitCell[] }[];
  note?: string;
}

/** Only the lines on which they differ. What they share is one sentence. */
export function differencesOf(
  run: RunHeader,
  entries: readonly ListedEntry[],
  trials: Trials | undefined,
): Table {
  const columns = entries.map((entry) => traitLines(entry, run, trials));
  const all = (columns[0] ?? []).map((first, at) => {
    const cells = columns.map((column) => column[at] ?? first);
    const isShared = cells.every(({ text, aside }) => text === first.text && aside === first.aside);
    return { ...first, cells, isShared };
  });
  const shared = all.flatMap(({ isShared, shared: words }) => (isShared && words) || []);
  const subject = entries.length === 2 ? 'Both' : 'All';
  return {
    title: 'Where they differ',
    corner: 'Fact',
    lines: all.filter(({ isShared }) => !isShared),
    note: `${shared.length > 0 ? `${subject} ${formatList(shared)}. ` : ''}${TRAITS_BASIS}`,
  };
}

/** Reading a few fields differs from deserializing only where a crate does it in place. */
export const chartedAspects = (samples: readonly Sample[], names: readonly string[]): Aspect[] => [
  ...(['size', 'compressed', 'serialize', 'deserialize'] as const),
  ...(readsInPlace(samples, names) ? (['inPlace'] as const) : []),
];

function figureTable(aspect: Aspect, names: readonly string[], samples: readonly Sample[]): Table {
  const lines = samples.flatMap(({ slice, figures: all }) => {
    const figures = names.map((name) => all.get(name)?.[aspect]);
    const present = sortBy(
      figures.filter((figure) => figure !== undefined),
      ({ value }) => value,
    );
    const [best] = present;
    if (!best) return [];
    const tied = present.filter((figure) => tiesWith(figure, best));
    const { label: unit, factor } = scaleFor(ASPECTS[aspect].unit, [best.value]);
    // A lead must show in the digits.
    const hidesLead = present.some(
      (it) => !tied.includes(it) && formatNumber(it.value) === formatNumber(best.value),
    );
    const cells = figures.map((figure): TraitCell => {
      if (!figure) return { text: 'no figure' };
      const isAhead = present.length > 1 && tied.includes(figure);
      return {
        text: `${formatNumber(figure.value / factor, hidesLead ? 4 : 3)} ${unit}`,
        aside: [isAhead && tied.length > 1 && 'tie', figure.aside].filter(Boolean).join(', '),
        tone: isAhead && tied.length === 1 ? 'good' : undefined,
      };
    });
    return { label: factsOfDataset(slice).label, cells };
  });
  return { title: ASPECTS[aspect].label, corner: 'Per message', lines };
}

export const figureTables = (names: readonly string[], samples: readonly Sample[]): Table[] =>
  [...chartedAspects(samples, names), 'bulk' as const, 'bulkCompressed' as const]
    .map((aspect) => figureTable(aspect, names, samples))
    .filter(({ lines }) => lines.length > 0);

export function versusMarkdown(
  run: RunHeader,
  entries: readonly ListedEntry[],
  { headline, reasons, basis }: Advice,
  tables: readonly Table[],
  measuredAs: string,
): string {
  const names = entries.map(spokenName);
  return toParagraphs([
    `## ${escapeMarkdown(names.join(' vs '))}`,
    `**${escapeMarkdown(headline)}** ${escapeMarkdown(reasons.join(' '))}`,
    escapeMarkdown(basis),
    escapeMarkdown(`Figures: ${measuredAs}.`),
    ...tables.flatMap(({ title, corner, lines, note = '' }) => [
      `### ${title}`,
      toMarkdownTable(
        [corner, ...names].map((header) => ({ header })),
        lines.map(({ label, cells }) => [
          label,
          ...cells.map(({ text, aside }) => (aside ? `${text} (${aside})` : text)),
        ]),
      ),
      escapeMarkdown(note),
    ]),
    runCreditMarkdown(run),
  ]);
}
