// The page's opening: the tally over all data sets, and the way to what got worse.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { directionOf } from '../../compare/changes.ts';
import { differencesOf, REASONS, talliesOf } from '../../compare/report-text.ts';
import { changesOver, type Part, type Report } from '../../compare/report.ts';
import type { RunListing } from '../../run/catalogue.ts';
import { factsOfDataset } from '../../run/datasets.ts';
import { groupBy } from '../../run/group-by.ts';
import { formatCount } from '../../text/format.ts';
import { Fold } from '../../ui/controls/fold.tsx';
import { ViewLink } from '../../ui/view-link.tsx';
import { newestComparablePair } from './select.ts';

/** The way on from two runs that give no verdict on times. */
function ComparablePair({ runs }: { runs: readonly RunListing[] }): JSX.Element | null {
  const pair = useMemo(() => newestComparablePair(runs), [runs]);
  if (!pair) return null;
  const { base, run } = pair;
  return (
    <ViewLink to={{ baseRun: base.id, run: run.id, relative: false }}>
      See two comparable runs
    </ViewLink>
  );
}

/** The table shows one data set, and a regression may be in another. */
function WorseIn({ parts }: { parts: readonly Part[] }): JSX.Element | null {
  const worse = parts.filter((part) => changesOver([part]).some((it) => directionOf(it) < 0));
  if (parts.length < 2 || worse.length === 0) return null;
  const verdicts = new Set(changesOver(worse).map(({ verdict }) => verdict));
  const ofSlower = verdicts.has('larger') ? 'slower or larger' : 'slower';
  const lead = `Something is ${verdicts.has('slower') ? ofSlower : 'larger'} in`;
  if (countDatasets(parts) > 1 && countDatasets(worse) === countDatasets(parts))
    return <>{lead} every data set.</>;
  return (
    <>
      {lead}{' '}
      {[...groupBy(worse, ({ dataset }) => dataset)].map(([dataset, [first]], index) => (
        <span key={dataset}>
          {index > 0 && ', '}
          <ViewLink to={{ dataset, measurement: null, batch: first?.batch }}>
            {factsOfDataset({ id: dataset, generator: first?.generator ?? '' }).label}
          </ViewLink>
        </span>
      ))}
      .
    </>
  );
}

const countDatasets = (parts: readonly Part[]): number =>
  new Set(parts.map(({ dataset }) => dataset)).size;

interface Props {
  report: Report;
  runs: readonly RunListing[];
}

export function Outcome({ report, runs }: Props): JSX.Element {
  const { parts } = report;
  const { times, sizes } = talliesOf(report);
  const timed = parts.filter((part) => changesOver([part]).some(({ unit }) => unit === 'ns'));
  const judged = timed.filter(({ comparison }) => !comparison.obstacles.times);
  const obstacle = times ? undefined : timed[0]?.comparison.obstacles.times;
  const [some, all] = [countDatasets(judged), countDatasets(parts)];
  const scope =
    all > 1 ? ` in ${some < all ? `${some} of ` : ''}${formatCount(all, 'data set')}` : '';
  const ofTimes = obstacle
    ? `Times are not comparable: ${REASONS[obstacle]}`
    : times && times + scope;
  const ofNothing = `These runs have no ${all === 0 ? 'data set' : 'figure that can be judged'} in common`;
  return (
    <>
      <h1>{ofTimes ?? sizes ?? ofNothing}.</h1>
      <p>
        {ofTimes && sizes && `${sizes}. `}
        <WorseIn parts={parts} />{' '}
        {!times && obstacle !== 'unrecorded-cpu' && <ComparablePair runs={runs} />}
      </p>
    </>
  );
}

export function Differences({ report }: { report: Report }): JSX.Element | null {
  const lists = differencesOf(report);
  if (lists.length === 0) return null;
  const counts = lists.map(({ title, items }) => `${title}: ${items.length}`);
  return (
    <Fold title="What else differs" state={counts.join(' · ')}>
      {lists.map(({ title, items }) => (
        <p key={title}>
          <b>{title}:</b> {items.join('; ')}
        </p>
      ))}
    </Fold>
  );
}
