// How much a crate's messages shrink as more of them travel together.
import type { JSX } from 'preact';
import { BATCH_SIZES, batchFrom, isApart } from '../../run/batches.ts';
import type { DatasetListing, RunHeader } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import type { Entry } from '../../run/schema.ts';
import { allOf } from '../../state/resources.ts';
import { loadSlice } from '../../state/selection.ts';
import { formatNumber, formatPlain } from '../../text/format.ts';
import { WhenLoaded } from '../../ui/notices.tsx';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { curveName, sizeCurvesOf, type SizeCurves } from './batch-sizes.ts';

function SizeTable({ sizes: { name, lengths, curves } }: { sizes: SizeCurves }): JSX.Element {
  const headers = lengths.map((length) => formatPlain(length));
  return (
    <FixedTable
      label={`Bytes per message of ${name}`}
      headers={['Messages in a batch', ...headers]}
      numeric={headers}
    >
      {curves.map(({ codec, bytes }) => (
        <tr key={codec.id}>
          <th scope="row">{curveName(codec)}</th>
          {bytes.map((each, index) => (
            <td key={index} class="numeric">
              {each === undefined ? <small class="hint">not measured</small> : formatNumber(each)}
            </td>
          ))}
        </tr>
      ))}
    </FixedTable>
  );
}

function Sizes({ sizes, given }: { sizes: SizeCurves; given: string }): JSX.Element {
  const chunk = useStore().resources.chunk('batch chart', () => import('./batch-chart.tsx'));
  const settings = [given, sizes.sizeNote].filter(Boolean).join(' · ');
  return (
    <section class="captioned" aria-label={`Batch sizes of ${sizes.name}`}>
      <div class="card-title">
        <h2>Bytes per message of {sizes.name}, by batch size</h2>
        <span class="hint">{settings}</span>
      </div>
      <div class="batch-place">
        <WhenLoaded loaded={chunk} what="the chart">
          {({ BatchChart }) => <BatchChart sizes={sizes} settings={settings} />}
        </WhenLoaded>
      </div>
      <details>
        <summary class="hint">Bytes as a table</summary>
        <SizeTable sizes={sizes} />
      </details>
    </section>
  );
}

interface Props {
  run: RunHeader;
  listing: DatasetListing;
  entry: Entry;
}

/** Nothing for a data set of one message, or a run of one batch size: they have no curve. */
export function BatchCards({ run, listing, entry }: Props): JSX.Element | null {
  const { settings, resources } = useStore();
  const apart = isApart(settings.value.batch);
  const batches = BATCH_SIZES.map((size) => batchFrom(size, apart)).filter((batch) =>
    listing.batches.includes(batch),
  );
  if (batches.length < 2 || listing.messages === 1) return null;
  const given = `${factsOfDataset(listing).label} · ${apart ? 'Serialized apart' : 'Each batch is one value'}`;
  const loaded = allOf(batches.map((batch) => loadSlice(listing, batch, 'ranking', resources)));
  return (
    <WhenLoaded loaded={loaded} what="the other batch sizes">
      {(slices) =>
        sizeCurvesOf(run, slices, entry.name).map((sizes) => (
          <Sizes key={sizes.name} sizes={sizes} given={given} />
        ))
      }
    </WhenLoaded>
  );
}
