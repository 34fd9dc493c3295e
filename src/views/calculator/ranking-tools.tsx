import type { JSX } from 'preact';
import type { Standing } from '../../model/rates.ts';
import type { Contest } from '../../state/contest.ts';
import type { Column } from '../../ui/columns.ts';
import { CrateFilter } from '../../ui/crate-filter.tsx';
import { ExportButtons } from '../../ui/export-buttons.tsx';
import { useStore } from '../../ui/use-store.ts';
import { rankingCsv, rankingMarkdown } from './ranking-export.ts';

interface Props {
  rows: readonly Standing[];
  columns: readonly Column<Standing>[];
  contest: Contest;
}

export function RankingTools({ rows, columns, contest }: Props): JSX.Element {
  const { settings } = useStore();
  return (
    <>
      <CrateFilter />
      <ExportButtons
        fileStem={`wirerate-ranking-${contest.run.id}-${contest.dataset.id}`}
        csv={() => rankingCsv(rows, contest)}
        markdown={() => rankingMarkdown(rows, columns, contest, settings.value)}
      />
    </>
  );
}
