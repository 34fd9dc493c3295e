// `wirerate rank`: prints the ranking that a link shows.
import { parseArgs } from 'node:util';
import { lacksSizes, timedMode } from '../ranking/contenders.ts';
import { CPU_ONLY_NOTE, cpuFields, cpuRowsOf, cpuTableOf } from '../ranking/cpu-only.ts';
import { explanationOf, stepsTableOf } from '../ranking/decision.ts';
import { rankingColumns } from '../ranking/ranking-columns.ts';
import { rankingCsv, rankingFields } from '../ranking/ranking-export.ts';
import { rankingOf, type Ranking } from '../ranking/ranking.ts';
import type { Standing } from '../ranking/rates.ts';
import { unrankedOf } from '../ranking/shown-rows.ts';
import { headlineOf } from '../ranking/verdict-words.ts';
import { verdictOf } from '../ranking/verdict.ts';
import { MODE_LABELS, noFiguresFor, settingsLine, settingsList } from '../ranking/wording.ts';
import { newestFirst, type NamedRun, type RunHeader } from '../run/catalogue.ts';
import { packed } from '../run/pack.ts';
import { unpacked } from '../run/packed-slice.ts';
import { slice, type Slice } from '../run/slice.ts';
import { headerOf } from '../run/split-run.ts';
import { ownTrialsOf } from '../run/trials.ts';
import { withVisibleText } from '../run/visible-text.ts';
import {
  badValueNotice,
  PARAMETER_NAMES,
  problemText,
  readLink,
  writeLink,
  type LinkNotice,
} from '../state/link.ts';
import { LOCAL_ID_PREFIX } from '../state/local/local-runs.ts';
import { idAmong, localIdOf } from '../state/local/run-id.ts';
import { openAddress } from '../state/scenarios.ts';
import { rankingNotices, selectDataset } from '../state/selection.ts';
import type { Settings } from '../state/settings.ts';
import { sortedRowsOf } from '../state/table-sort.ts';
import { runCreditText } from '../text/run-credit.ts';
import { toCsv, type CsvColumns } from '../text/table-text.ts';
import { CommandError, printable, UsageError } from './errors.ts';
import { defaultOn, lenderOn, shelfOf, type Shelved } from './one-run.ts';
import { readAddedRuns, RUNS_FOLDER } from './packaged-site.ts';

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
  const columns = rankingColumns(ranking);
  const lines = [
    columns.map(({ header }) => header),
    ...rows.map((row) => columns.map(({ text }) => text(row))),
  ];
  const verdict = verdictOf(ranking);
  return [
    [settingsLine(ranking, settings)],
    [headlineOf(verdict, ranking), ...explanationOf(verdict, ranking)],
    aligned(stepsTableOf(verdict, ranking), (column) => column > 1),
    aligned(lines, (index) => Boolean(columns[index]?.numeric)),
    unrankedOf(ranking, settings).map(({ name, reason }) => `Not ranked: ${name}. ${reason}`),
    [runCreditText(ranking.run)],
  ]
    .map((paragraph) => paragraph.filter(Boolean).map(printable).join('\n'))
    .filter(Boolean)
    .join('\n\n');
}

function asJson(rows: readonly Standing[], ranking: Ranking, settings: Settings): string {
  const { action, chosen, closeTo } = verdictOf(ranking);
  const result = {
    link: writeLink({ ...settings, run: ranking.run.id }),
    settings: settingsList(ranking, settings),
    verdict: {
      action,
      entry: chosen?.contender.entry.name ?? null,
      wire: chosen?.contender.wire ?? null,
      compression: chosen?.cost.codec ?? null,
      close_call: closeTo !== undefined,
    },
    rows: recordsOf(rows, rankingFields(ranking)),
    not_ranked: unrankedOf(ranking, settings).map(({ entry, wire = null, reason }) => ({
      entry: entry.name,
      wire,
      reason,
    })),
  };
  return JSON.stringify(result, null, 2);
}

/** An added file is ranked unless the link names another run. A link to a run in a browser means that file. */
function runAskedFor(id: string | null, added: readonly NamedRun[], shelf: Shelved[]): NamedRun {
  const named = shelf.filter((run) => run.id === id).map(({ read }) => read());
  if (new Set(named.map(({ run }) => localIdOf(run))).size > 1)
    throw new CommandError(`Two different runs have the id "${id}". Rename one, or leave it out.`);
  if (named[0]) return named[0];
  if (id !== null && !id.startsWith(LOCAL_ID_PREFIX))
    throw new CommandError(`${problemText(badValueNotice('run', id, 'is no run of this site'))}.`);

  const linked = added.find(({ run }) => id !== null && idAmong([id], run));
  const [newest] = added.toSorted((a, b) =>
    newestFirst({ ...a, date: a.run.date }, { ...b, date: b.run.date }),
  );
  const run = linked ?? newest ?? (id === null ? defaultOn(shelf)?.read() : undefined);
  if (!run)
    throw new CommandError('The link is to a run in someone’s browser. Give its file with --add.');
  if (!linked && (id !== null || added.length > 1))
    console.warn(
      printable(`Ranking ${run.id}${id === null ? '' : ', whose figures are not the link’s'}.`),
    );
  return run;
}

export async function rankCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (!FORMATS.includes(values.format))
    throw new UsageError(`--format is table, csv or json, not "${values.format}".`);
  const query = queryOf(positionals);

  const link = readLink(query);
  const added = readAddedRuns(values.add ?? [], values.names ?? link.settings.namePatterns[0]);
  const shelf = shelfOf(RUNS_FOLDER, added);
  const named = runAskedFor(link.settings.run, added, shelf);
  const lender = ownTrialsOf(named) ?? lenderOn(shelf);
  const run = withVisibleText(headerOf(named, lender));
  // A scenario would rule out every crate of a file that it was not made for.
  const { settings: asked, notices } = added.length > 0 ? link : openAddress(query, run);
  const listing = selectDataset(asked.dataset, run);
  refuseAny([...notices, listing.notice]);

  const whole = named.run.datasets[run.datasets.indexOf(listing.value)];
  const dataset = whole && unpacked(withVisibleText(packed(slice(whole, asked.batch))));
  if (!dataset?.rows.length) throw new CommandError(`${noFiguresFor(asked.batch)}.`);
  const statesMode = new URLSearchParams(query).has('mode');
  const settings = { ...asked, mode: statesMode ? asked.mode : timedMode(dataset, asked.mode) };
  if (lacksSizes(dataset)) return console.log(byCpuAlone(run, dataset, settings, values.format));
  const ranking = rankingOf(run, dataset, settings);
  const { rows, sort } = sortedRowsOf(ranking, rankingColumns(ranking), settings);
  refuseAny([...rankingNotices(settings, ranking), sort.notice]);

  if (values.format === 'csv') process.stdout.write(rankingCsv(rows, ranking));
  else console.log((values.format === 'json' ? asJson : asTable)(rows, ranking, settings));
}
