// What leaves the calculator: the whole decision for a design document, and the ranking's table.
import { CAVEATS_SHOWN, caveatsOf, caveatsText } from '../../ranking/caveats.ts';
import type { Objective } from '../../ranking/objectives.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { Standing } from '../../ranking/rates.ts';
import {
  againstText,
  figureText,
  rolesText,
  settingsLine,
  settingsList,
} from '../../ranking/wording.ts';
import { NO_CODEC } from '../../run/codecs.ts';
import { nameWithVersion } from '../../run/rows.ts';
import type { Settings } from '../../state/settings.ts';
import { capitalise } from '../../text/format.ts';
import { runCreditMarkdown } from '../../text/run-credit.ts';
import { escapeMarkdown, toMarkdownTable, toParagraphs } from '../../text/table-text.ts';
import type { Column } from '../../ui/table/columns.ts';
import { columnsToMarkdown } from '../../ui/table/markdown.ts';
import { aboutRequirements, flagsText, pickSentences, whyNoPick } from '../../ranking/advice.ts';
import { firstRowsOf } from '../../ranking/shown-rows.ts';

const QUESTIONS: Record<Objective, string> = {
  rate: 'moves the most messages a second',
  cost: 'costs the least each month',
  delay: 'gives the lowest delay',
};

function reasonsAgainst(row: Standing, ranking: Ranking): string {
  const [pick] = ranking.picks;
  const flags = flagsText(row, ranking);
  const caveats = caveatsOf(row).filter((it) => !pick?.caveats.includes(it));
  return [
    flags && `Red flags: ${flags}.`,
    pick && `${capitalise(againstText(row, pick.standing, ranking))}.`,
    caveatsText(caveats.slice(0, CAVEATS_SHOWN), row, ranking.facts),
  ]
    .filter(Boolean)
    .join(' ');
}

export function decisionMarkdown(ranking: Ranking, settings: Settings): string {
  const { picks, standings, baseline, goal } = ranking;
  const named = (row: Standing): string =>
    nameWithVersion(row.contender) + (row.cost.codec === NO_CODEC ? '' : ` + ${row.cost.codec}`);
  const pickLines = picks.map((pick) => {
    const text = `${named(pick.standing)}, ${pickSentences(pick, ranking)}`;
    return `- **${rolesText(pick)}:** ${escapeMarkdown(text)}`;
  });
  const shown = firstRowsOf(standings, ranking, settings);
  const isShown = shown.some(({ contender }) => contender.key === baseline?.contender.key);
  const alternatives = [...shown, ...(baseline && !isShown ? [baseline] : [])].filter(
    (row) => !picks.some(({ standing }) => standing === row),
  );
  return toParagraphs([
    `## Which Rust serializer ${QUESTIONS[goal.objective]} for us?`,
    '### Settings',
    settingsList(ranking, settings)
      .map((setting) => `- ${escapeMarkdown(setting)}`)
      .join('\n'),
    '### Picks',
    pickLines.join('\n') || `${whyNoPick(ranking)}.`,
    escapeMarkdown(aboutRequirements(ranking, settings)),
    alternatives.length > 0 && '### Alternatives',
    alternatives.length > 0 &&
      toMarkdownTable(
        [
          { header: 'Crate' },
          { header: capitalise(goal.objective), numeric: true },
          { header: 'Against it' },
        ],
        alternatives.map((row) => [
          named(row),
          figureText(row, ranking),
          reasonsAgainst(row, ranking),
        ]),
      ),
    runCreditMarkdown(ranking.run),
  ]);
}

export function rankingMarkdown(
  rows: readonly Standing[],
  columns: readonly Column<Standing>[],
  ranking: Ranking,
  settings: Settings,
): string {
  return toParagraphs([
    escapeMarkdown(settingsLine(ranking, settings)),
    settings.search.trim() && escapeMarkdown(`Search: “${settings.search.trim()}”.`),
    columnsToMarkdown(rows, columns),
    rows.some(({ cost }) => cost.cpuEstimated) && '≈ includes an assumed compression speed.',
    runCreditMarkdown(ranking.run),
  ]);
}

export { rankingCsv } from '../../ranking/ranking-export.ts';
