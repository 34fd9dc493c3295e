import { escapeMarkdown, toCsv, type CsvCell } from '../../../model/table-text.ts';
import type { RunHeader } from '../../../results/catalogue.ts';
import type { YesNoFact } from '../../../results/crate-facts.ts';
import { columnsToMarkdown } from '../../../ui/columns-to-markdown.ts';
import { FACT_LABELS, MODEL_LABELLED } from '../../../ui/fact-labels.ts';
import { FEATURE_COLUMNS, type FeatureRow } from './feature-columns.tsx';

const FACTS = Object.keys(FACT_LABELS) as YesNoFact[];

const snakeCase = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** The names and their order are permanent; new facts go at the end. An unknown is empty. */
export function featuresCsv(rows: readonly FeatureRow[], run: RunHeader): string {
  const header = ['run', 'entry', 'version', 'basis', 'format', 'licence', ...FACTS.map(snakeCase)];
  const lineOf = ({ entry, facts }: FeatureRow): CsvCell[] => {
    const known = [facts?.format, facts?.licence, ...FACTS.map((fact) => facts?.[fact])];
    return [
      run.id,
      entry.name,
      entry.version,
      'model-labelled',
      ...known.map((it) => it ?? undefined),
    ];
  };
  return toCsv(header, rows.map(lineOf));
}

export const featuresMarkdown = (rows: readonly FeatureRow[]): string =>
  `${columnsToMarkdown(rows, FEATURE_COLUMNS)}\n\n${escapeMarkdown(MODEL_LABELLED)}`;
