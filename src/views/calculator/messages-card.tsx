// The visitor's own messages: one message's size in each format, and the types that they were given.
import type { JSX } from 'preact';
import { ESTIMATE_ERROR, wholePercent } from '../../estimate/times.ts';
import { REASONS } from '../../messages/map-or-struct.ts';
import { bestFigure } from '../../ranking/variants.ts';
import { hasEstimatedTimes, type DatasetListing, type RunHeader } from '../../run/catalogue.ts';
import { identifier, spokenName } from '../../run/rows.ts';
import type { Slice } from '../../run/slice.ts';
import { FORMAT_LABELS } from '../../run/traits.ts';
import { visibleText } from '../../run/visible-text.ts';
import { pastedMessages, workOnPasted, type Pasted } from '../../state/local/pasted.ts';
import { loadSlice } from '../../state/selection.ts';
import { valueOf } from '../../state/resources.ts';
import { formatCount, formatPlain } from '../../text/format.ts';
import { sortBy } from '../../text/sorting.ts';
import { CodeBlock } from '../../ui/code-block.tsx';
import { formatHueOf } from '../../ui/hues.ts';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import '../../ui/code-block.css';
import './messages-card.css';

function Sizes({ run, singles }: { run: RunHeader; singles: Slice }): JSX.Element {
  const { rows, messages = 1 } = singles;
  const identify = identifier(run.entries);
  const sizes = rows.flatMap((row) => {
    const size = bestFigure(row.figures, 'size');
    return size ? { ...identify(row), bytes: size.value / messages, note: row.sizeNote } : [];
  });
  const largest = Math.max(...sizes.map(({ bytes }) => bytes));
  return (
    <table class="format-sizes">
      <caption>Bytes in {messages > 1 ? 'the mean' : 'the'} message, uncompressed</caption>
      <tbody>
        {sortBy(sizes, ({ bytes }) => bytes).map((row) => (
          <tr key={row.key} class={formatHueOf(row.entry)}>
            <th scope="row">
              {spokenName(row)} {row.note && <span class="tag">{row.note}</span>}
            </th>
            <td class="format hint">
              {row.entry.traits?.format && FORMAT_LABELS[row.entry.traits.format]}
            </td>
            <td class="bar">
              <svg aria-hidden="true">
                <rect width={`${(100 * row.bytes) / largest}%`} height="100%" rx="2" />
              </svg>
            </td>
            <td>{formatPlain(Math.round(row.bytes))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Choices({ pasted }: { pasted: Pasted }): JSX.Element | null {
  const { doubts, otherPointers, turn, takeList } = pasted;
  if (doubts.length + otherPointers.length === 0) return null;
  return (
    <ul class="doubts" aria-label="Doubtful choices">
      {doubts.map((doubt) => (
        <li key={doubt.path}>
          {doubt.path === '/' ? 'The whole message' : <code>{visibleText(doubt.path)}</code>} is a{' '}
          {doubt.choice}, since {REASONS[doubt.why]}.{' '}
          <button type="button" class="text-button" onClick={() => turn(doubt)}>
            Make it a {doubt.choice === 'map' ? 'struct' : 'map'}
          </button>
        </li>
      ))}
      {otherPointers.map((pointer) => (
        <li key={pointer}>
          <code>{visibleText(pointer)}</code> is a list.{' '}
          <button type="button" class="text-button" onClick={() => takeList(pointer)}>
            Take its items as the messages
          </button>
        </li>
      ))}
    </ul>
  );
}

/** The run's bar, which shows the progress, is off the screen for whoever turns a choice round. */
function Redoing({ runId }: { runId: string }): JSX.Element | null {
  const work = workOnPasted.value;
  const isRedoing = work?.runId === runId && ['reading', 'wanted'].includes(work.stage);
  return isRedoing ? <span class="tag">Working…</span> : null;
}

function sourceText({ count, total, pointer }: Pasted): string {
  const sample = count < total ? `A sample of ${formatPlain(count)} of ` : '';
  return `${sample}${formatCount(total, 'message')}${pointer ? `, from ${visibleText(pointer)}` : ''}`;
}

export function MessagesCard({
  run,
  listing,
}: {
  run: RunHeader;
  listing: DatasetListing;
}): JSX.Element | null {
  const singles = valueOf(loadSlice(listing, '1', 'ranking', useStore().resources));
  const pasted = pastedMessages.value.get(run.id);
  const isEstimated = hasEstimatedTimes(run.harness);
  if (!isEstimated && !singles?.rows.length) return null;
  return (
    <section class="card messages-card" aria-labelledby="messages-title">
      <div class="card-title">
        <h2 id="messages-title">{isEstimated ? 'Sizes and types' : 'Sizes'}</h2>
        {pasted && <span class="hint">{sourceText(pasted)}</span>}
        <Redoing runId={run.id} />
      </div>
      <div class="stack">
        {singles && singles.rows.length > 0 && <Sizes run={run} singles={singles} />}
        {isEstimated && (
          <>
            <CodeBlock
              label="For exact times, and crates such as bitcode and rkyv"
              text={pasted?.command ?? 'wirerate measure messages.json'}
            />
            <p class="hint">
              The estimate of a crate’s time was off by a median of{' '}
              {wholePercent(ESTIMATE_ERROR.crates.median)} on real files: see{' '}
              <ViewLink to={{ view: 'method' }}>Method</ViewLink>. The command{' '}
              <ViewLink to={{ view: 'own' }}>needs Rust</ViewLink>, and 4 messages or more.
            </p>
          </>
        )}
      </div>
      {pasted ? (
        <div class="stack">
          <Choices pasted={pasted} />
          <CodeBlock label="Rust types" text={visibleText(pasted.rustTypes.trimEnd())} />
        </div>
      ) : (
        isEstimated && (
          <p class="hint">
            The Rust types name the messages’ keys, so no browser or link keeps them. To see them,
            paste the messages again.
          </p>
        )
      )}
    </section>
  );
}
