// `wirerate rank`: prints the ranking that a link shows.
import { parseArgs } from 'node:util';
import { siteData } from '../build/site.ts';
import { lacksSizes } from '../ranking/contenders.ts';
import { CPU_ONLY_NOTE, cpuFields, cpuRowsOf, cpuTableOf } from '../ranking/cpu-only.ts';
import { rankingCsv, rankingFields } from '../ranking/ranking-export.ts';
import { rankingOf, type Ranking } from '../ranking/ranking.ts';
import type { Standing } from '../ranking/rates.ts';
import {
  choiceName,
  MODE_LABELS,
  noFiguresFor,
  rolesText,
  settingsLine,
  settingsList,
} from '../ranking/wording.ts';
import type { RunHeader } from '../run/catalogue.ts';
import type { Slice } from '../run/slice.ts';
import { PARAMETER_NAMES, problemText, writeLink, type LinkNotice } from '../state/link.ts';
import { resourcesOf, valueOf } from '../state/resources.ts';
import { openAddress } from '../state/scenarios.ts';
import { codecsNotice, loadSlice, selectDataset, selectRun } from '../state/selection.ts';
import type { Settings } from '../state/settings.ts';
import { runCreditText } from '../text/run-credit.ts';
import { toCsv, type CsvColumns } from '../text/table-text.ts';
import { aboutPassedOver, pickSentences, whyNoPick } from '../views/calculator/advice.ts';
import { rankingColumns } from '../views/calculator/ranking-columns.tsx';
import { sortedRowsOf, unrankedOf } from '../views/calculator/shown-rows.ts';
import { CommandError, printable, UsageError } from './errors.ts';
import { readAddedRuns, runsWith } from './packaged-site.ts';

const FORMATS = ['table', 'csv', 'json'];

const options = {
  format: { type: 'string', default: 'table' },
  add: { type: 'string', multiple: true },
  names: { type: 'string' },
} as const;

/** A whole link, a query string, or parameters one by one. */
function queryOf(words: readonly string[]): string {
  const parts = words.map((word) => {
    const bare = word
      .trim()
      .replace(/^<(.*)>$/, '$1')
      .replace(/#.*/, '')
      .replaceAll('&amp;', '&');
    if (/^https?:/i.test(bare)) return bare.replace(/^[^?]*\??/, '');
    const query = bare.replace(/^[^=?]*\?/, '');
    const unknown = [...new URLSearchParams(query).keys()].find(
      (name) => !PARAMETER_NAMES.includes(name),
    );
    if (unknown !== undefined)
      throw new UsageError(
        `"${unknown}" is neither a link nor one of its parameters, such as bw=100mbit.`,
      );
    return query;
  });
  return parts.filter(Boolean).join('&');
}

/** The page falls back with a notice. A script would not see one, and would get another ranking. */
function refuseAny(notices: readonly (LinkNotice | undefined)[]): void {
  const problems = notices.flatMap((notice) => (notice ? `${problemText(notice)}.` : []));
  if (problems.length > 0) throw new CommandError(problems.join(' '));
}

function aligned(lines: readonly string[][], isNumeric: (column: number) => boolean): string[] {
  const widths = (lines[0] ?? []).map((_, index) =>
    Math.max(...lines.map((line) => line[index]?.length ?? 0)),
  );
  const padded = (cell: string, index: number): string =>
    cell[isNumeric(index) ? 'padStart' : 'padEnd'](widths[index] ?? 0);
  return lines.map((line) => line.map(padded).join('  ').trimEnd());
}

function byCpuAlone(run: RunHeader, dataset: Slice, { mode }: Settings, format: string): string {
  const rows = cpuRowsOf(run, dataset, mode);
  const fields = cpuFields(run.id, dataset, mode);
  if (format === 'csv') return toCsv(rows, fields).trimEnd();
  if (format === 'json')
    return JSON.stringify({ note: CPU_ONLY_NOTE, rows: recordsOf(rows, fields) }, null, 2);
  const { headers, cells } = cpuTableOf(rows, dataset);
  return [
    `${dataset.id} · ${MODE_LABELS[mode]}`,
    CPU_ONLY_NOTE,
    '',
    ...aligned([headers, ...cells], (column) => column > 0),
  ]
    .map(printable)
    .join('\n');
}

const recordsOf = <Row>(rows: readonly Row[], fields: CsvColumns<Row>): object[] =>
  rows.map((row) =>
    Object.fromEntries(Object.entries(fields).map(([name, cell]) => [name, cell(row) ?? null])),
  );

function asTable(rows: readonly Standing[], ranking: Ranking, settings: Settings): string {
  const columns = rankingColumns(ranking, new Map());
  const lines = [
    columns.map(({ header }) => header),
    ...rows.map((row) => columns.map(({ text }) => text(row))),
  ];
  const picks = ranking.picks.map(
    (pick) => `${rolesText(pick)}: ${choiceName(pick.standing)}, ${pickSentences(pick, ranking)}`,
  );
  return [
    [settingsLine(ranking, settings)],
    [...(picks.length > 0 ? picks : [`${whyNoPick(ranking)}.`]), aboutPassedOver(ranking)],
    aligned(lines, (index) => Boolean(columns[index]?.numeric)),
    unrankedOf(ranking, settings).map(({ name, reason }) => `Not ranked: ${name}. ${reason}`),
    [runCreditText(ranking.run)],
  ]
    .map((paragraph) => paragraph.filter(Boolean).map(printable).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

function asJson(rows: readonly Standing[], ranking: Ranking, settings: Settings): string {
  const result = {
    link: writeLink({ ...settings, run: ranking.run.id }),
    settings: settingsList(ranking, settings),
    rows: recordsOf(rows, rankingFields(ranking)),
    not_ranked: unrankedOf(ranking, settings).map(({ entry, wire = null, reason }) => ({
      entry: entry.name,
      wire,
      reason,
    })),
  };
  return JSON.stringify(result, null, 2);
}

export async function rankCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!FORMATS.includes(values.format))
    throw new UsageError(`--format is table, csv or json, not "${values.format}".`);
  const query = queryOf(positionals);

  const { index, files } = siteData(runsWith(readAddedRuns(values.add ?? [], values.names)));
  const resources = resourcesOf(files);
  const { settings, notices } = openAddress(query, index.defaultRun);
  const run = valueOf(selectRun(settings.run, index, resources));
  if (!run)
    throw new CommandError(
      'The link is to a run in someone’s browser. Give its file with --add, and its stem as run=.',
    );
  const listing = selectDataset(settings.dataset, run.value);
  refuseAny([...notices, run.notice, listing.notice]);

  const dataset = valueOf(loadSlice(listing.value, settings.batch, 'ranking', resources));
  if (!dataset?.rows.length) throw new CommandError(`${noFiguresFor(settings.batch)}.`);
  if (lacksSizes(dataset))
    return console.log(byCpuAlone(run.value, dataset, settings, values.format));
  const ranking = rankingOf(run.value, dataset, settings);
  const { rows, sort } = sortedRowsOf(ranking, rankingColumns(ranking, new Map()), settings);
  refuseAny([codecsNotice(settings.codecs, ranking.offeredCodecs, run.value), sort.notice]);

  if (values.format === 'csv') process.stdout.write(rankingCsv(rows, ranking));
  else console.log((values.format === 'json' ? asJson : asTable)(rows, ranking, settings));
}
