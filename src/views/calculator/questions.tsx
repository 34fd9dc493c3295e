// What the visitor is asked: their scenario, what they use now, and that scenario's own questions.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Ranking } from '../../ranking/ranking.ts';
import { hasOwnMessages, type RunHeader } from '../../run/catalogue.ts';
import { codecsOf, NO_CODEC } from '../../run/codecs.ts';
import {
  answered,
  answerIn,
  isMeasuredIn,
  pathOfScenario,
  scenarioOf,
  SCENARIOS,
  settingsOf,
  type Question,
} from '../../state/scenarios.ts';
import { spokenName } from '../../run/rows.ts';
import { sortBy } from '../../text/sorting.ts';
import { CopiesField, TargetField } from '../../ui/controls/budget-controls.tsx';
import { Select } from '../../ui/controls/choices.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';

const STARTS = SCENARIOS.map((scenario) => ({ scenario, own: settingsOf(scenario) }));

export function Scenarios({ run }: { run: RunHeader }): JSX.Element {
  const { settings, index, pins } = useStore();
  const current = settings.value.scenario;
  const isOwn = hasOwnMessages(run);
  const figures = isOwn ? { run: run.id, dataset: null } : { run: index.defaultRun.id };
  return useMemo(
    () => (
      <nav class="scenarios chips" aria-label="Scenarios">
        {STARTS.filter(({ own }) => isMeasuredIn(index.defaultRun, own)).map(
          ({ scenario, own }) => (
            <ViewLink
              key={scenario.id}
              class="preset"
              href={isOwn ? undefined : pathOfScenario(scenario)}
              isCurrent={scenario.id === current}
              to={{ ...own, ...figures, pins: pins.value }}
            >
              {scenario.label}
            </ViewLink>
          ),
        )}
      </nav>
    ),
    [current, run, pins.value],
  );
}

export function InUse({ ranking }: { ranking: Ranking }): JSX.Element {
  const { choose } = useStore();
  const { run, everyone, offeredCodecs, inUse, codecInUse } = ranking;
  return useMemo(() => {
    const rows = sortBy([...everyone.contenders, ...everyone.leftOut], ({ name }) => name);
    return (
      <div class="in-use">
        <Select
          label="You use now"
          isStacked
          options={[
            { value: '', label: 'Nothing yet' },
            ...rows.map((row) => ({ value: row.key, label: spokenName(row) })),
          ]}
          value={inUse?.row.key ?? ''}
          onChoose={(key) =>
            choose(key ? { baseline: key } : { baseline: null, codecInUse: NO_CODEC })
          }
        />
        {inUse && (
          <Select
            label="with"
            isStacked
            options={codecsOf(run)
              .filter(({ id }) => offeredCodecs.includes(id))
              .map(({ id, label }) => ({
                value: id,
                label: id === NO_CODEC ? 'no compression' : label,
              }))}
            value={codecInUse}
            onChoose={(id) => choose({ codecInUse: id })}
          />
        )}
      </div>
    );
  }, [everyone]);
}

function Asked({ question }: { question: Question }): JSX.Element {
  const { settings, choose } = useStore();
  const { mustHave, formats, receive } = settings.value;
  const value =
    useMemo(() => answerIn(settings.value, question), [mustHave, formats, receive]) ?? '?';
  const options = question.answers.map(({ label, query }) => ({ value: query, label }));
  const onChoose = (query: string): void => choose(answered(settings.value, question, query));
  return (
    <Select
      label={question.label}
      isStacked
      options={value === '?' ? [{ value, label: 'As set below' }, ...options] : options}
      {...{ value, onChoose }}
    />
  );
}

export function Questions({ ranking: { facts, goal } }: { ranking: Ranking }): JSX.Element {
  const asks = scenarioOf(useStore().settings.value)?.asks ?? [];
  return (
    <>
      {asks.includes('target') && goal.objective === 'rate' && (
        <TargetField plural={facts.plural} />
      )}
      {asks.includes('copies') && goal.objective === 'cost' && <CopiesField />}
      {asks.map((ask) => typeof ask !== 'string' && <Asked key={ask.label} question={ask} />)}
    </>
  );
}
