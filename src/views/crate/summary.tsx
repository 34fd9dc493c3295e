// What a crate's page leads with: what it is good and bad at, and what to weigh it against.
import type { JSX } from 'preact';
import { duelOf, duelText, type Sample } from '../../ranking/head-to-head.ts';
import { rivalsOf } from '../../ranking/rivals.ts';
import { strengthsOf } from '../../ranking/strengths.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import type { ListedEntry } from '../../run/traits.ts';
import { capitalise } from '../../text/format.ts';
import { loadSamples, samplesText } from '../../ui/crate/samples.ts';
import { Readers, Successors } from '../../ui/crate/successors.tsx';
import { WhenLoaded } from '../../ui/notices.tsx';
import { FlagTags } from '../../ui/table/cells.tsx';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';

interface Props {
  run: RunHeader;
  entry: ListedEntry;
  samples: readonly Sample[];
}

function Strengths({ run, entry, samples }: Props): JSX.Element {
  const strengths = strengthsOf(entry, run.entries, samples);
  return (
    <div class="side-by-side strengths">
      {(['good', 'bad'] as const).map((kind) => (
        <section key={kind} class={`card ${kind}`} aria-label={`${capitalise(kind)} at`}>
          <h2>{capitalise(kind)} at</h2>
          {strengths[kind].length === 0 ? (
            <p>Nothing that was measured stands out.</p>
          ) : (
            <ul class="points">
              {strengths[kind].map((text) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          )}
        </section>
      ))}
    </div>
  );
}

const RIVAL_ASPECTS = ['size', 'serialize', 'deserialize'] as const;

function Rivals({ run, entry, samples }: Props): JSX.Element | null {
  const rivals = rivalsOf(entry, run.entries);
  const headers = RIVAL_ASPECTS.map(capitalise);
  const given = samplesText(samples, useStore().settings.value);
  if (rivals.length === 0) return null;
  return (
    <section class="card" aria-label="Nearest rivals">
      <div class="card-head card-title">
        <h2>Nearest rivals</h2>
        <span class="hint">
          each against {entry.name}, as a geometric mean · {given}
        </span>
      </div>
      <FixedTable label="Rivals" headers={['Head to head', ...headers]} numeric={headers}>
        {rivals.map((rival) => (
          <tr key={rival.name}>
            <th scope="row">
              <ViewLink to={{ view: 'versus', pins: [entry.name, rival.name] }}>
                {rival.name}
              </ViewLink>
              <FlagTags entry={rival} />
            </th>
            {RIVAL_ASPECTS.map((aspect) => {
              const duel = duelOf(samples, aspect, rival.name, entry.name);
              const isBetter = duel && !duel.isTie && duel.ratio < 1;
              return (
                <td key={aspect} class={isBetter ? 'numeric leads' : 'numeric'}>
                  {duel ? duelText(duel, aspect) : 'no figure'}
                </td>
              );
            })}
          </tr>
        ))}
      </FixedTable>
    </section>
  );
}

export function Summary({ run, entry }: Omit<Props, 'samples'>): JSX.Element {
  return (
    <WhenLoaded loaded={loadSamples(run, useStore())} what="the comparison">
      {(samples) => (
        <>
          <Readers run={run} entry={entry} />
          <Strengths run={run} entry={entry} samples={samples} />
          <Successors run={run} entry={entry} samples={samples} />
          <Rivals run={run} entry={entry} samples={samples} />
        </>
      )}
    </WhenLoaded>
  );
}
