import { expect, test } from 'vitest';
import { WIRE_CHECK } from '../../../src/run/wire-check.ts';
import { readLink } from '../../../src/state/link.ts';
import { createResources } from '../../../src/state/resources.ts';
import {
  answered,
  answerIn,
  openAddress,
  SCENARIOS,
  settingsOf,
} from '../../../src/state/scenarios.ts';
import { createStore } from '../../../src/state/store.ts';

const run = {
  id: 'new',
  datasets: [
    { id: 'quakes', batches: ['16'] },
    { id: 'mk48', batches: ['1'] },
  ],
};

test.each(SCENARIOS)('$label is a good link, which answers its own questions', (scenario) => {
  const { settings, notices } = readLink(scenario.query);
  expect(notices).toEqual([]);
  const measured = WIRE_CHECK.calls.map(({ sendNs }) => Number((sendNs / 1000).toPrecision(2)));
  expect([0, ...measured]).toContain(settings.callMicroseconds);
  for (const question of scenario.asks.filter((ask) => ask.answers)) {
    expect(answerIn(settings, question)).toBeDefined();
    for (const { query } of question.answers) {
      expect(answerIn(answered(settings, question, query), question)).toBe(query);
    }
  }
});

test('an answer changes only what its question is about', () => {
  const [webApi] = SCENARIOS;
  const forBrowsers = answered(settingsOf(webApi), webApi.asks[0], 'must=standard&format=json');
  expect(forBrowsers.formats).toEqual(['json']);
  expect(answered(forBrowsers, webApi.asks[0], '')).toEqual({
    ...settingsOf(webApi),
    mustHave: ['added_field', 'survives_damage'],
  });
});

test('only an address with no parameter of ours opens a scenario: its page’s, or the first', () => {
  expect(openAddress('?utm_source=news', run).settings.scenario).toBe('web-api');
  expect(openAddress('', run, '/site/for/game-server/').settings.dataset).toBe('mk48');
  expect(openAddress('?q=', run, '/for/game-server/').settings).toMatchObject({
    dataset: null,
    cores: 0.1,
  });
  expect(openAddress('', { datasets: [] }).settings.dataset).toBeNull();
});

test.each(['results', 'breakage', 'own', 'method'])(
  'a look at %s changes no answer, even after a reload',
  (view) => {
    const open = (query) =>
      createStore({
        index: { defaultRun: run, runs: [] },
        resources: createResources(false),
        query,
      });
    const store = open('');
    store.choose({ cores: 2 });
    const before = store.settings.value;
    store.choose({ view });
    expect(store.settings.value.mustHave).toBeNull();
    const reloaded = open(store.queryWith());
    reloaded.choose({ view: 'calculator' });
    expect(reloaded.settings.value).toEqual(before);
  },
);
