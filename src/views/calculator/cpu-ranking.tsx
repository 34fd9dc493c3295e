// Stands in for the calculator where a data set has no sizes, so that no setting of the link matters.
import type { JSX } from 'preact';
import { CPU_ONLY_NOTE, cpuFields, cpuRowsOf, cpuTableOf } from '../../ranking/cpu-only.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import type { Slice } from '../../run/slice.ts';
import { formatList } from '../../text/format.ts';
import { runCreditMarkdown } from '../../text/run-credit.ts';
import { escapeMarkdown, toCsv, toMarkdownTable, toParagraphs } from '../../text/table-text.ts';
import { DatasetPicker, DirectionPicker } from '../../ui/controls/pickers.tsx';
import { ExportButtons } from '../../ui/export.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { FlagTags } from '../../ui/table/cells.tsx';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import '../../ui/table/figures.css';

export function CpuRanking({
  run,
  listing,
  dataset,
}: {
  run: RunHeader;
  listing: DatasetListing;
  dataset: Slice;
}): JSX.Element {
  const { mode } = useStore().settings.value;
  const rows = cpuRowsOf(run, dataset, mode);
  const { headers, cells } = cpuTableOf(rows, dataset);
  const leaders = rows.filter(({ rank, tied }) => rank === 1 || tied).map(({ name }) => name);
  const work = {
    send: 'serialize',
    receive: 'deserialize',
    roundtrip: 'serialize and deserialize',
  }[mode];
  const answer =
    leaders.length === 0
      ? `No crate has the time to ${work}.`
      : `${formatList(leaders)} ${leaders.length > 1 ? 'tie as' : 'is'} the fastest to ${work}.`;
  const markdown = (): string =>
    toParagraphs([
      escapeMarkdown(`${factsOfDataset(dataset).label}: ${answer} ${CPU_ONLY_NOTE}`),
      toMarkdownTable(
        headers.map((header, column) => ({ header, numeric: column > 0 })),
        cells,
      ),
      runCreditMarkdown(run),
    ]);
  return (
    <>
      <div class="results-intro" aria-live="polite">
        <h1>{answer}</h1>
        <p>
          {CPU_ONLY_NOTE} To add sizes, have the benchmark print lines such as{' '}
          <code>data/crate/size 123</code>, or{' '}
          <ViewLink to={{ view: 'own' }}>measure your messages</ViewLink>.
        </p>
      </div>
      <section class="results-toolbar" aria-label="Settings">
        {run.datasets.length > 1 && (
          <DatasetPicker datasets={run.datasets} currentId={listing.id} />
        )}
        <DirectionPicker />
        <div class="results-tools">
          <ExportButtons
            fileStem={`wirerate-${run.name ?? run.id}-${dataset.id}-cpu`}
            csv={() => toCsv(rows, cpuFields(run.id, dataset, mode))}
            markdown={markdown}
          />
        </div>
      </section>
      <section class="card">
        <FixedTable label="Ranking" headers={headers} numeric={headers.slice(1)}>
          {cells.map(([name, ...figures], index) => (
            <tr key={rows[index]?.key}>
              <th scope="row">
                <b>{name}</b> {rows[index] && <FlagTags entry={rows[index].entry} />}
              </th>
              {figures.map((text, column) => (
                <td key={column} class="numeric">
                  {text}
                </td>
              ))}
            </tr>
          ))}
        </FixedTable>
      </section>
      <RunDetails run={run} />
    </>
  );
}
