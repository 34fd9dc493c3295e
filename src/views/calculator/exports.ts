// What leaves the calculator: the whole decision for a design document, and the ranking's table.
import { explanationOf, stepsTableOf } from '../../ranking/decision.ts';
import { kafkaSettingsOf } from '../../ranking/kafka.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { Standing } from '../../ranking/rates.ts';
import { headlineOf } from '../../ranking/verdict-words.ts';
import type { Verdict } from '../../ranking/verdict.ts';
import { settingsLine, settingsList } from '../../ranking/wording.ts';
import { nameWithVersion } from '../../run/rows.ts';
import type { Settings } from '../../state/settings.ts';
import { formatList } from '../../text/format.ts';
import { runCreditMarkdown } from '../../text/run-credit.ts';
import { escapeMarkdown, toMarkdownTable, toParagraphs } from '../../text/table-text.ts';
import type { Column } from '../../ui/table/columns.ts';
import { columnsToMarkdown } from '../../ui/table/markdown.ts';

export function decisionMarkdown(ranking: Ranking, verdict: Verdict, settings: Settings): string {
  const [headers, ...steps] = stepsTableOf(verdict, ranking);
  const kafka = verdict.chosen && kafkaSettingsOf(verdict.chosen, ranking);
  const versions = new Set(verdict.steps.map(({ contender }) => nameWithVersion(contender)));
  return toParagraphs([
    `## ${escapeMarkdown(headlineOf(verdict, ranking))}`,
    ...explanationOf(verdict, ranking).map(escapeMarkdown),
    headers
      ? toMarkdownTable(
          headers.map((header, at) => ({ header, numeric: at > 1 })),
          steps,
        )
      : false,
    kafka ? `\`\`\`properties\n${kafka.join('\n')}\n\`\`\`` : false,
    '### Settings',
    settingsList(ranking, settings)
      .map((setting) => `- ${escapeMarkdown(setting)}`)
      .join('\n'),
    versions.size > 0 && escapeMarkdown(`Versions: ${formatList([...versions])}.`),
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
    rows.some(({ cost }) => cost.allStepsEstimated) && '≈ includes a time that was not measured.',
    runCreditMarkdown(ranking.run),
  ]);
}

export { rankingCsv } from '../../ranking/ranking-export.ts';
