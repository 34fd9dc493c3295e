// The tables of a head to head, as text, so that the page and its Markdown cannot differ.
import { linkedBandwidth, rangeText } from '../../ranking/bandwidth-ranges.ts';
import { winningRanges } from '../../ranking/crossovers.ts';
import type { Aspect, Sample } from '../../ranking/head-to-head.ts';
import { tiesWith } from '../../ranking/noise.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import { rank } from '../../ranking/rates.ts';
import { againstText, choiceName } from '../../ranking/wording.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOf } from '../../run/crate-facts.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { OUTCOMES, severityOf, TEST_IDS, type Outcome } from '../../run/probes.ts';
import type { ProbeResult } from '../../run/schema.ts';
import type { ListedEntry } from '../../run/traits.ts';
import { footprintOf, probesOf, type Trials } from '../../run/trials.ts';
import { capitalise, formatBandwidth, formatNumber, scaleFor } from '../../text/format.ts';
import { sortBy } from '../../text/sorting.ts';
import { toBytesPerSecond, type Bandwidth } from '../../text/units.ts';
import { factLines, UNKNOWN } from '../../ui/crate/fact-lines.ts';
import { footprintKeys, footprintLabel, footprintText } from '../../ui/trials/footprint-text.ts';
import {
  OUTCOME_MEANINGS,
  outcomeWord,
  qualifierOf,
  testName,
} from '../../ui/trials/probe-result.tsx';

export interface Cell {
  text: string;
  aside?: string;
  /** `leads` is for a lead beyond noise. */
  mark?: 'leads' | 'tie' | 'fails';
}

export interface Section {
  title: string;
  note: string;
  corner: string;
  /** What holds for every figure of a column, and so stands once. */
  columnNotes?: string[];
  /** A cell for each crate. */
  lines: { label: string; cells: Cell[] }[];
}

const BULK_SHARE_WORTH_A_TABLE = 0.95;

const ASPECT_TITLES: Record<Aspect, string> = {
  size: 'Size',
  compressed: 'Size with the best compression',
  serialize: 'Time to serialize',
  deserialize: 'Time to deserialize',
  bulk: 'Size in one large batch',
};

function figureSection(
  aspect: Aspect,
  entries: readonly ListedEntry[],
  samples: readonly Sample[],
): Section {
  const lines = samples.flatMap(({ slice, figures: all }) => {
    const figures = entries.map(({ name }) => all[aspect].get(name));
    const present = sortBy(
      figures.filter((figure) => figure !== undefined),
      ({ value }) => value,
    );
    const [best] = present;
    if (!best) return [];
    const tied = present.filter((figure) => tiesWith(figure, best));
    const isTime = aspect === 'serialize' || aspect === 'deserialize';
    const { label: unit, factor } = scaleFor(isTime ? 'ns' : 'bytes', [best.value]);
    // A lead must show in the digits.
    const isClose =
      tied.length === 1 &&
      present
        .slice(1)
        .some(({ value }) => formatNumber(value / factor) === formatNumber(best.value / factor));
    const cells = figures.map((figure): Cell => {
      if (!figure) return { text: 'no figure' };
      const isAhead = present.length > 1 && tied.includes(figure);
      const mark = isAhead ? (tied.length > 1 ? 'tie' : 'leads') : undefined;
      return {
        text: formatNumber(figure.value / factor, isClose ? 4 : 3),
        aside: figure.aside,
        mark,
      };
    });
    return { label: `${factsOfDataset(slice).label} (${unit})`, cells };
  });
  const columnNotes = entries.map((_, column) => {
    const asides = new Set(lines.map(({ cells }) => cells[column]?.aside));
    return (asides.size === 1 && [...asides][0]) || '';
  });
  return {
    title: ASPECT_TITLES[aspect],
    note: 'per message; lower is better',
    corner: 'Data set',
    columnNotes,
    lines: lines.map(({ label, cells }) => ({
      label,
      cells: cells.map((cell, column) => (columnNotes[column] ? { ...cell, aside: '' } : cell)),
    })),
  };
}

function probeSection(entries: readonly ListedEntry[], trials: Trials | undefined): Section {
  const all = TEST_IDS.map((id) => ({
    label: testName(id),
    results: entries.map((entry) =>
      probesOf(trials, entry).find(({ test, wire }) => test === id && !wire),
    ),
  }));
  const fails = (result?: ProbeResult): boolean => Boolean(result && severityOf(result));
  const lines = all
    .filter(({ results }) => results.some(fails))
    .map(({ label, results }) => ({
      label,
      cells: results.map((result): Cell =>
        result
          ? {
              text: outcomeWord(result),
              aside: qualifierOf(result),
              mark: fails(result) ? 'fails' : undefined,
            }
          : { text: 'not tried' },
      ),
    }));
  const isSeen = (outcome: Outcome): boolean =>
    outcome !== 'ok' && lines.some(({ cells }) => cells.some(({ text }) => text === outcome));
  const meanings = OUTCOMES.filter(isSeen).map(
    (outcome) => `${outcome}: ${OUTCOME_MEANINGS[outcome]}`,
  );
  const note = [`Only the tests that one of them fails, of ${all.length}.`, ...meanings].join(' ');
  return { title: 'What breaks', note, corner: 'Test', lines };
}

function footprintSection(entries: readonly ListedEntry[], trials: Trials | undefined): Section {
  const footprints = entries.map((entry) => footprintOf(trials, entry));
  const lines = (footprints.some(Boolean) ? footprintKeys(footprints) : []).map((key) => ({
    label: footprintLabel(key),
    cells: footprints.map((footprint) => ({ text: footprintText(footprint, key) })),
  }));
  return { title: 'Footprint', note: 'what it adds to a small program', corner: 'Measure', lines };
}

function factSection(run: RunHeader, entries: readonly ListedEntry[], wasTried: boolean): Section {
  const columns = entries.map((entry) => factLines(factsOf(entry, run.date), wasTried));
  const lines = (columns[0] ?? []).map(({ label }, index) => ({
    label,
    cells: columns.map((column) => ({ text: column[index]?.value ?? UNKNOWN })),
  }));
  const versions = {
    label: 'Version measured',
    cells: entries.map(({ version }) => ({ text: version ?? UNKNOWN })),
  };
  return {
    title: 'Facts',
    note: 'model-labelled; each crate’s page has the sources',
    corner: 'Fact',
    lines: [versions, ...lines],
  };
}

const withLines = (sections: Section[]): Section[] =>
  sections.filter(({ lines }) => lines.length > 0);

export function figureSections(
  entries: readonly ListedEntry[],
  samples: readonly Sample[],
): Section[] {
  // Most formats take about as many bytes for a message in a batch as alone.
  const gainsInBulk = samples.some(({ figures }) =>
    entries.some(
      ({ name }) =>
        (figures.bulk.get(name)?.value ?? Infinity) <
        (figures.size.get(name)?.value ?? 0) * BULK_SHARE_WORTH_A_TABLE,
    ),
  );
  const aspects: Aspect[] = [
    'serialize',
    'deserialize',
    'size',
    'compressed',
    ...(gainsInBulk ? ['bulk' as const] : []),
  ];
  return withLines(aspects.map((aspect) => figureSection(aspect, entries, samples)));
}

export const footnoteOf = ({ note, columnNotes = [] }: Section, names: readonly string[]): string =>
  [
    capitalise(note),
    ...columnNotes.flatMap((text, column) => (text ? `${names[column]}: ${text}` : [])),
  ].join(' · ');

export function behaviourSections(
  run: RunHeader,
  entries: readonly ListedEntry[],
  trials: Trials | undefined,
): Section[] {
  const wasTried = entries.every((entry) => probesOf(trials, entry).length > 0);
  return withLines([
    probeSection(entries, trials),
    footprintSection(entries, trials),
    factSection(run, entries, wasTried),
  ]);
}

export interface Lead {
  range: string;
  leader: string;
  /** Against the best of the other crates, at `bandwidth`. */
  margin: string;
  bandwidth: Bandwidth;
}

/** Who moves the most messages as bandwidth grows, as the calculator's strip has it for these crates. */
export function leadsOf(ranking: Ranking, entries: readonly ListedEntry[]): Lead[] {
  const contenders = ranking.contenders.filter(({ entry }) =>
    entries.some(({ name }) => name === entry.name),
  );
  const { cores } = ranking.budget;
  return winningRanges(contenders, cores).flatMap((range) => {
    const bandwidth = linkedBandwidth(range);
    if (!bandwidth) return [];
    const standings = rank(contenders, { bytesPerSecond: toBytesPerSecond(bandwidth), cores });
    const own = standings.find(({ contender }) => contender === range.contender);
    const other = standings.find(
      ({ contender }) => contender.entry.name !== range.contender.entry.name,
    );
    const margin =
      own && other
        ? `${againstText(own, other, ranking)} at ${formatBandwidth(bandwidth)}`
        : 'no other has a rate';
    const isEstimate = standings.some(({ cost }) => cost.cpuEstimated);
    return {
      range: rangeText(range),
      leader: choiceName(range),
      margin: margin + (isEstimate ? ' (estimate)' : ''),
      bandwidth,
    };
  });
}
