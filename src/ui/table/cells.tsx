// The cells that several tables have: a crate's name, and a share of the best.
import { Fragment, type JSX } from 'preact';
import { toggled } from '../../ranking/filters.ts';
import { nameParts, spokenName, type RowIdentity } from '../../run/rows.ts';
import type { Entry } from '../../run/schema.ts';
import { flagsOf, isKnownToLack, type ListedEntry } from '../../run/traits.ts';
import { formatPercent } from '../../text/format.ts';
import { useStore } from '../use-store.ts';
import { ViewLink } from '../view-link.tsx';

/** Null without a recorded version: the crate may never have been published. */
export function docsUrl({ crate, version }: Entry): string | null {
  return version ? `https://docs.rs/${[crate, version].map(encodeURIComponent).join('/')}` : null;
}

export function FlagTags({ entry }: { entry: ListedEntry }): JSX.Element {
  return (
    <>
      {flagsOf(entry).map(({ id, text }) => (
        <Fragment key={id}>
          {' '}
          <span class={id === 'crash' || id === 'unsound' ? 'tag danger' : 'tag caution'}>
            {text}
          </span>
        </Fragment>
      ))}
      {isKnownToLack(entry, 'stable') && (
        <>
          {' '}
          <span class="tag caution">nightly-only</span>
        </>
      )}
    </>
  );
}

function PinButton({ row, isPinned }: { row: RowIdentity; isPinned: boolean }): JSX.Element {
  const store = useStore();
  function toggle(): void {
    const { pins, pinnedOnly } = store.settings.value;
    const next = toggled(pins, row.entry.name);
    store.choose({ pins: next, pinnedOnly: pinnedOnly && next.length > 0 });
  }
  return (
    <button
      type="button"
      class="pin"
      aria-label={`Pin ${row.name}`}
      aria-pressed={isPinned}
      title="Pin"
      onClick={toggle}
    />
  );
}

/** A row's name in a table: its pin, its name, a note or else the version that was measured, and its flags. */
export function CrateName({ row, note }: { row: RowIdentity; note?: string }): JSX.Element {
  // Reading only the pins lets a drag skip this part of every row.
  const { pins, isStatic } = useStore();
  const docs = note === undefined && docsUrl(row.entry);
  const { crate, mode } = nameParts(row);
  return (
    <span class="crate">
      {!isStatic && <PinButton row={row} isPinned={pins.value.includes(row.entry.name)} />}
      <span>
        <ViewLink class="crate-link" to={{ view: 'crate', crate: row.entry.name }}>
          <b>{crate}</b>
          {mode && <small class="hint"> {mode}</small>}
        </ViewLink>{' '}
        {note && <small class="hint">{note}</small>}
        {docs && (
          <a class="version" href={docs} title={`Documentation of ${row.entry.crate}`}>
            {row.entry.version?.replace(/\+.*/, '')}
          </a>
        )}
        {flagsOf(row.entry).length > 0 || isKnownToLack(row.entry, 'stable') ? (
          <span class="flags">
            <FlagTags entry={row.entry} />
          </span>
        ) : null}
      </span>
    </span>
  );
}

export const CrateLink = ({
  entry,
  name = entry.name,
}: {
  entry: Entry;
  name?: string;
}): JSX.Element => (
  <ViewLink class="crate-link" to={{ view: 'crate', crate: entry.name }}>
    {spokenName({ name })}
  </ViewLink>
);

/** Names in a sentence, each of which leads to its crate's page. */
export function CrateLinks({
  rows,
}: {
  rows: readonly Pick<RowIdentity, 'name' | 'entry'>[];
}): JSX.Element {
  return (
    <>
      {rows.map(({ name, entry }, index) => (
        <Fragment key={name}>
          {index > 0 && ', '}
          <CrateLink entry={entry} name={name} />
        </Fragment>
      ))}
    </>
  );
}

interface Props {
  /** From 0 to 1. */
  share: number;
  /** A class that sets a hue; grey without it. */
  hue?: string;
  /** In place of the percentage. */
  text?: string;
}

export function ShareBar({ share, hue, text = formatPercent(share) }: Props): JSX.Element {
  return (
    <span class={`share ${hue ?? ''}`}>
      <svg aria-hidden="true">
        <rect width={`${Math.max(1, share * 100).toFixed(1)}%`} height="100%" rx="2" />
      </svg>
      <span>{text}</span>
    </span>
  );
}
