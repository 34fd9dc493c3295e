// One crate's page: what it is for, who uses it, where it stands, and what to weigh it against.
import type { ComponentChildren, JSX } from 'preact';
import { ASPECTS, duelOf, duelText, type Aspect, type Sample } from '../../ranking/head-to-head.ts';
import { rivalsOf } from '../../ranking/rivals.ts';
import type { RunHeader } from '../../run/catalogue.ts';
import { factsOf, purposeOf } from '../../run/crate-facts.ts';
import { spokenName } from '../../run/rows.ts';
import { flagsOf, type ListedEntry } from '../../run/traits.ts';
import type { Trials } from '../../run/trials.ts';
import { SURVEY } from '../../run/who-uses.ts';
import { andThen, ready } from '../../state/resources.ts';
import { loadTrials } from '../../state/selection.ts';
import { formatCount, formatList } from '../../text/format.ts';
import { GetStarted } from '../../ui/crate/get-started.tsx';
import { loadSamples, samplesText } from '../../ui/crate/samples.ts';
import { Readers, Successors } from '../../ui/crate/successors.tsx';
import { TraitText } from '../../ui/crate/trait-cell.tsx';
import { traitLines, TRAITS_BASIS, USERS_LABEL, usersOfCrate } from '../../ui/crate/trait-lines.ts';
import { WhenLoaded } from '../../ui/notices.tsx';
import { RunDetails } from '../../ui/run-details.tsx';
import { docsUrl, FlagTags } from '../../ui/table/cells.tsx';
import { FixedTable } from '../../ui/table/fixed-table.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import { Behaviour } from './behaviour.tsx';
import { FieldMap } from './field-map.tsx';
import { glancesOf } from './glance.ts';

interface Subject {
  run: RunHeader;
  entry: ListedEntry;
}

interface Measured extends Subject {
  samples: readonly Sample[];
}

const PROGRAMS_NAMED = 6;

export function whoUsesText({ run, entry }: Subject): string {
  const users = usersOfCrate(entry, run);
  const surveyed = `of ${SURVEY.programs.length} well-known Rust programs`;
  if (!users) return '';
  if (users.length === 0) return `None ${surveyed} uses it directly.`;
  const named = formatList(users.slice(0, PROGRAMS_NAMED));
  return `${users.length} ${surveyed} ${users.length === 1 ? 'uses' : 'use'} the crate directly${users.length > PROGRAMS_NAMED ? ', among them' : ':'} ${named}.`;
}

/** How many others are ahead of it beyond noise. */
function placeText({ run, entry, samples }: Measured): string {
  const clause = (aspect: Aspect, words: string): string[] => {
    const duels = run.entries.flatMap(
      ({ name }) => (name !== entry.name && duelOf(samples, aspect, name, entry.name)) || [],
    );
    const ahead = duels.filter(({ isTie, ratio }) => !isTie && ratio < 1).length;
    return duels.length > 0
      ? [
          `${ahead || 'none'} of ${formatCount(duels.length, 'other entry', 'other entries')} ${ahead > 1 ? 'are' : 'is'} ${words}`,
        ]
      : [];
  };
  const clauses = [
    ...clause('size', 'smaller uncompressed'),
    ...clause('bothWays', 'faster to serialize and deserialize'),
  ];
  return clauses.length > 0
    ? `On average and beyond noise, ${clauses.join(', and ')}.`
    : 'The run has no figures to hold it against another crate.';
}

function Opening(props: Measured): JSX.Element {
  const { run, entry, samples } = props;
  const facts = factsOf(entry, run.date);
  return (
    <section class="card opening side-by-side" aria-label="What it is for">
      <div>
        <h2>{purposeOf(facts) ?? `Nothing is recorded of what ${entry.name} is for.`}</h2>
        {facts?.caveat && <p>{facts.caveat}</p>}
        <p>{whoUsesText(props)}</p>
        <p>{placeText(props)}</p>
        <p class="hint">
          {samplesText(samples, useStore().settings.value)}. {[...new Set(entry.notes)].join(' ')}
        </p>
      </div>
      <FieldMap entry={entry} field={glancesOf(run.entries, samples)} />
    </section>
  );
}

const RIVAL_ASPECTS = ['size', 'serialize', 'deserialize'] as const;

function Rivals({ run, entry, samples }: Measured): JSX.Element | null {
  const rivals = rivalsOf(entry, run.entries);
  const headers = RIVAL_ASPECTS.map((aspect) => ASPECTS[aspect].label);
  if (rivals.length === 0) return null;
  return (
    <section class="card" aria-label="Nearest rivals">
      <div class="card-head card-title">
        <h2>Nearest rivals</h2>
        <span class="hint">each against {spokenName(entry)}, as a geometric mean</span>
      </div>
      <FixedTable label="Rivals" headers={['Head to head', ...headers]} numeric={headers}>
        {rivals.map((rival) => (
          <tr key={rival.name}>
            <th scope="row">
              <ViewLink to={{ view: 'versus', pins: [entry.name, rival.name] }}>
                {spokenName(rival)}
              </ViewLink>
              <FlagTags entry={rival} />
            </th>
            {RIVAL_ASPECTS.map((aspect) => {
              const duel = duelOf(samples, aspect, rival.name, entry.name);
              const isBetter = duel && !duel.isTie && duel.ratio < 1;
              return (
                <td key={aspect} class={isBetter ? 'numeric good' : 'numeric'}>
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

function Facts({ run, entry, trials }: Subject & { trials: Trials | undefined }): JSX.Element {
  const facts = factsOf(entry, run.date);
  const lines = traitLines(entry, run, trials).filter(({ label }) => label !== USERS_LABEL);
  return (
    <section class="card" aria-label="Facts">
      <h2 class="card-head">Facts</h2>
      <dl class="crate-facts">
        {lines.map((line) => (
          <div key={line.label}>
            <dt>{line.label}</dt>
            <dd>
              <TraitText {...line} />
            </dd>
          </div>
        ))}
      </dl>
      {facts ? (
        <p class="hint footnote">
          {TRAITS_BASIS} They were checked against {facts.crate}{' '}
          {formatList([...new Set(facts.checked)])}.{' '}
          {!entry.version &&
            'Only what holds for each version that the run could have used is given. '}
          Sources:{' '}
          {facts.sources.map(({ label, url }, at) => [
            at > 0 && ', ',
            <a key={url} href={url}>
              {label}
            </a>,
          ])}
          .
        </p>
      ) : (
        <p class="hint footnote">No facts are recorded for this version of {entry.name}.</p>
      )}
    </section>
  );
}

/** `children` are the parts that need a script. */
export function CratePage({
  run,
  entry,
  children,
}: Subject & { children?: ComponentChildren }): JSX.Element {
  const store = useStore();
  const [docs, repository] = [docsUrl(entry), factsOf(entry, run.date)?.repository];
  const trials = loadTrials(run, store.resources);
  const loaded = andThen(loadSamples(run, store), (samples) =>
    andThen(trials, (tried) => ready({ samples, trials: tried })),
  );
  return (
    <div class="stack reading crate-page">
      <div class="page-head">
        <h1>{spokenName(entry)}</h1>
        <span class="hint">
          {entry.version ?? 'The run did not record its version.'} <FlagTags entry={entry} />{' '}
          {entry.needsTrust && <span class="tag caution">needs a trusted sender</span>}
        </span>
        {docs && <a href={docs}>docs.rs</a>}
        {repository && <a href={repository}>Repository</a>}
      </div>
      <WhenLoaded loaded={loaded} what="the figures">
        {(figures) => {
          const props = { run, entry, ...figures };
          const isLeft = flagsOf(entry).some(({ id }) => id === 'unmaintained');
          return (
            <>
              {isLeft && <Readers {...props} />}
              <Opening {...props} />
              <Successors {...props} />
              <Rivals {...props} />
              <Facts {...props} />
              <GetStarted entry={entry} />
              {figures.trials && <Behaviour run={run} entry={entry} trials={figures.trials} />}
              {children}
            </>
          );
        }}
      </WhenLoaded>
      <RunDetails run={run} />
    </div>
  );
}
