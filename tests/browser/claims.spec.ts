// Every claim and link on the pages of crates and pairs, against the run's own file. A sentence
// that no rule here recognises fails the test. verdict.test.ts does the same for the scenarios.
import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as raw from './support/raw-figures.ts';
import { DIST_DIR } from './support/settings.ts';
import { expect, test } from './support/test.ts';

/** What each page says, as text. The browser only parses. */
async function pagesIn(page: Page, folder: string) {
  const files = readdirSync(join(DIST_DIR, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('index.html'))
    .map((file) => [
      `${folder}/${file.replace('index.html', '')}`,
      readFileSync(join(DIST_DIR, folder, file), 'utf8'),
    ])
    .filter(([, html]) => !html.includes('http-equiv="refresh"'));
  return page.evaluate(
    (files) =>
      files.map(([path, html]) => {
        const document = new DOMParser().parseFromString(html, 'text/html');
        const all = (selector: string, root: ParentNode = document) => [
          ...root.querySelectorAll(selector),
        ];
        const text = (it?: Element) => it?.textContent.replace(/\s+/g, ' ').trim() ?? '';
        const texts = (selector: string, root?: ParentNode) => all(selector, root).map(text);
        return {
          path,
          title: texts('h1')[0],
          description: document.querySelector('[name=description]').getAttribute('content'),
          headline: texts('.opening h2')[0],
          paragraphs: texts('.opening > p, .opening > div > p'),
          shared: texts('.differences .footnote')[0],
          tags: texts('.page-head .tag'),
          successors: texts('.points li'),
          facts: all('[aria-label=Facts] dl > div').map((line) => texts('dt, dd', line)),
          dots: texts('.field-map circle title'),
          bars: all('.lead-chart dl > div').map((line) => [
            line.parentElement.getAttribute('aria-label'),
            texts('dt', line)[0],
            line.querySelector('svg')?.getAttribute('aria-label') ?? 'no figure',
            texts('text', line)[0],
          ]),
          tables: all('table').map((table) => ({
            name: table.getAttribute('aria-label'),
            rows: all('tbody tr', table).map((row) => texts('th, td', row)),
            subjects: all('tbody tr', table).map((row) => texts('th a', row)[0]),
          })),
          links: all('a[href]').map((link) => [link.getAttribute('href'), text(link)]),
        };
      }),
    files,
  );
}

const numberIn = (text: string) => parseFloat(text.replaceAll(',', ''));
const listIn = (text: string) => text.split(/, | and /);

/** To the three digits that are shown. */
function assertShows(text: string, value: number, slack = 0) {
  assert(Math.abs(numberIn(text) - value) <= value * 0.0051 + slack, `“${text}” is ${value}`);
}

function checkDuel(text: string, duel: ReturnType<typeof raw.ratioOf>) {
  if (!duel || duel.isTie) return assert.equal(text, duel ? 'tie' : 'no figure');
  const [, amount, words] = /^([\d.,]+)(% smaller|% larger|× as large|× faster|× slower)$/.exec(
    text,
  );
  const { ratio } = duel;
  assert.equal(/smaller|faster/.test(words), ratio < 1, text);
  const shown = words.startsWith('%') ? Math.abs(ratio - 1) * 100 : Math.max(ratio, 1 / ratio);
  assertShows(amount, shown, 0.005);
}

const allOk = (results) =>
  results.length > 0 ? results.every((it) => it.outcome === 'ok') : undefined;
const not = (fact) => (typeof fact === 'boolean' ? !fact : undefined);

/** By a line's label: what is true, the need that it meets, and the words for two that have it or lack it. */
const TRAITS: [string, (id: string) => boolean | undefined, string, string, string?][] = [
  ['Maintained', (id) => raw.factsOf(id).maintained, '', 'are maintained'],
  [
    'An added field',
    (id) => allOk(raw.probesOf(id, /^added_field/)),
    'your types will gain fields',
    'survived an added field',
    'break when a field is added',
  ],
  [
    'Through serde, as measured',
    (id) => raw.factsOf(id).serde,
    'you want to use serde',
    'work through serde',
  ],
  [
    'Other languages read it',
    (id) => raw.factsOf(id).otherLanguages,
    'other languages must read it',
    'can be read from other languages',
    'need Rust at both ends',
  ],
  [
    'Standard format',
    (id) => raw.factsOf(id).standard,
    'the format must be a standard',
    'write a standard format',
  ],
  [
    'Format promised stable',
    (id) => raw.factsOf(id).stableFormat,
    'stored bytes must outlive upgrades',
    'promise a stable format',
    'may change their format',
  ],
  [
    'Readable without the types',
    (id) => raw.factsOf(id).selfDescribing,
    'it must be readable without the types',
    'can be read without the types',
  ],
  [
    'Reads fields in place',
    (id) => raw.factsOf(id).zeroCopy,
    'you read fields in place',
    'read fields in place',
  ],
  [
    'Works without a schema file',
    (id) => not(raw.factsOf(id).needsSchema),
    'you want no schema file',
    '',
    'need a schema file',
  ],
  [
    'Builds without std',
    (id) => raw.footprintOf(id)?.buildsWithoutStd ?? raw.factsOf(id).noStd,
    '',
    'build without std',
  ],
  [
    'Builds without an allocator',
    (id) => raw.footprintOf(id)?.buildsWithoutAllocator,
    'you have no allocator',
    'build without an allocator',
  ],
  [
    'One encoding for each value',
    (id) => allOk(raw.probesOf(id, /^(map_order|other_bytes)$/)),
    'equal values must give equal bytes',
    'have one encoding for each value',
  ],
  [
    '',
    (id) => /^(json|yaml|ron)$/.test(raw.factsOf(id).format),
    'people must be able to read it',
    '',
  ],
];

const damageOf = (id: string) => raw.probesOf(id, raw.DAMAGE).filter((it) => it.outcome !== 'ok');

function checkFormat(text: string, id: string) {
  const { format } = raw.factsOf(id);
  const named = { MessagePack: 'msgpack', 'Cap’n Proto': 'capnp' }[text] ?? text.toLowerCase();
  if (text !== 'Its own') return assert.equal(named, format);
  assert.doesNotMatch(
    format,
    /^(json|cbor|msgpack|protobuf|bincode|capnp|flatbuffers|avro|yaml|ron)$/,
  );
}

function checkFact(label: string, text: string, id: string) {
  const trait = TRAITS.find(([name]) => name === label);
  if (trait) {
    const said = { Yes: true, Survived: true, No: false, 'Breaks it': false }[text];
    return assert.equal(said, trait[1](id) ?? undefined, `${label} of ${id}`);
  }
  if (label === 'Damaged input') {
    const [failures, tried] = [damageOf(id), raw.probesOf(id, raw.DAMAGE)];
    const always = failures.filter((it) => !it.needsRecursiveType);
    if (tried.length === 0) return assert.equal(text, 'Not tried');
    if (always.length === 0)
      return assert.equal(
        text,
        failures.length > 0 ? 'Survived unless your type is recursive' : 'Survived',
      );
    const word = /^(\w+)s\b/.exec(text)?.[1].toLowerCase() ?? 'memory';
    assert(
      always.some(({ outcome }) => outcome === word),
      text,
    );
    return assert.equal(
      text.endsWith('set its limit'),
      always.every((it) => it.setting?.outcome === 'ok'),
    );
  }
  if (label.startsWith('Used directly')) {
    const users = raw.usersOf(id);
    assert(label.includes(` ${raw.PROGRAMS.length} `));
    return assert.equal(
      text.replace('…', ''),
      `${users.length} ${users.slice(0, 3).join(', ')}`.trim(),
    );
  }
  const measured = {
    'WebAssembly, gzipped': raw.footprintOf(id)?.wasmGzipBytes / 1000,
    'Clean build': raw.footprintOf(id)?.buildCpuSeconds,
  };
  if (label in measured)
    return measured[label]
      ? assertShows(text, measured[label])
      : assert.equal(text, 'Not measured');
  if (label === 'Format') return checkFormat(text, id);
  if (label === 'Licence') return assert.equal(text, raw.factsOf(id).licence ?? 'Unknown');
  assert.equal(label, 'Last release');
  const { crates } = JSON.parse(readFileSync('data/releases.json', 'utf8'));
  const day = new Date(`${text} UTC`).toISOString().slice(0, 10);
  assert(
    crates.some(({ crate, date }) => crate === raw.entryOf(id).crate && date === day),
    text,
  );
}

const reads = (reader: string, writer: string) =>
  raw
    .probesOf(reader, writer === 'bincode1' ? /^reads_bincode1$/ : /^reads_bincode2$/)
    .find((it) => it.outcome === 'ok');

/** The checks of one pair's sentences. `tally` has what the small print says of each limit. */
function pairRules(
  ids: string[],
  tally: Record<string, string>,
): [RegExp, (...parts: string[]) => void][] {
  const otherThan = (id: string) => ids.find((it) => it !== id);
  function checkNeeds(name: string, needs: string, lacking = otherThan(raw.idOf(name))) {
    for (const need of needs.split(', or ')) {
      const [, has] = TRAITS.find((trait) => trait[2] === need);
      assert.deepEqual([has(raw.idOf(name)), has(lacking)], [true, false], need);
    }
  }
  function checkGround(ground: string) {
    const [, name, need, limit] = /^(\S+) (?:if (.*)|where (the link|CPU) is the limit)$/.exec(
      ground,
    );
    return need ? checkNeeds(name, need) : assert.equal(tally[limit], name);
  }
  const CLAUSES: [RegExp, string][] = [
    [/^is (.*) uncompressed$/, 'Size, uncompressed'],
    [/^(?:is )?(.*) with (?:each one’s|the) best compression$/, 'Size, best compression'],
    [/^serializes (.*)$/, 'Serialize'],
    [/^deserializes (.*)$/, 'Deserialize'],
  ];
  return [
    [
      /^Take (\S+): (\S+) is unmaintained$/,
      (taken, left) => {
        assert.deepEqual(
          [raw.factsOf(left).maintained, raw.crashes(taken), otherThan(left)],
          [false, false, taken],
        );
      },
    ],
    [
      /^Take ([^\s,]+)(?:, or (.*))?$/,
      (taken, ground) => {
        assert.deepEqual([...new Set(Object.values(tally))], [taken]);
        if (ground) checkGround(ground);
      },
    ],
    [
      /^It depends(?::| on your messages; take) (.*)$/,
      (grounds) => grounds.split('; ').forEach(checkGround),
    ],
    [/^Take (\S+) (?:also )?if (.*)$/, (name, needs) => checkNeeds(name, needs)],
    [
      /^If (.*), see (.*) too, whose figures differ$/,
      (needs, mode) => checkNeeds(mode, needs, raw.entryOf(raw.idOf(mode)).crate),
    ],
    [
      /^Against (\S+) on average, (\S+) (.*)$/,
      (second, first, clauses) => {
        for (const clause of listIn(clauses)) {
          const [pattern, aspect] = CLAUSES.find(([it]) => it.test(clause));
          checkDuel(
            pattern.exec(clause)[1].replace(/^(the same size|ties|as fast)$/, 'tie'),
            raw.ratioOf(aspect, first, second),
          );
        }
      },
    ],
    [
      /^If stored (\S+) files must still open, (.*) read them in our tests$/,
      (old, readers) => assert(listIn(readers).every((it) => reads(it, old))),
    ],
    [/^(\S+) read what (\S+) wrote, in our tests$/, (reader, old) => assert(reads(reader, old))],
    [
      /^(None|Only one) of the surveyed programs uses (\S+)$/,
      (count, id) => assert.equal(raw.usersOf(id).length, count === 'None' ? 0 : 1),
    ],
  ];
}

/** The calculator's choice on each data set: its rule as Method states it, for two crates. */
function winsOf(id: string, other: string, limit: string): number {
  const codecs = ['size', ...raw.run.codecs.map((codec) => codec.id)];
  function scoreOf(entry: string, datasetId: string) {
    const { rows, messages } = raw.run.datasets.find((it) => it.id === datasetId);
    const scores = rows
      .filter((row) => row.entry === entry && row.framing === 'single')
      .flatMap((row) => {
        const least = (measurement: string) => {
          const all = row.figures.filter(
            (it) =>
              it.measurement === measurement &&
              !it.differentWork &&
              it.validation !== 'unvalidated',
          );
          const converting = all.filter(({ conversion }) => conversion === 'included');
          return Math.min(
            ...(converting.length > 0 ? converting : all).map(
              ({ value }) => value / (row.messages ?? messages),
            ),
          );
        };
        return codecs.map((codec) => {
          const codecNs =
            codec === 'size' ? 0 : least(`${codec}_time`) + least(`${codec}_decompress_time`);
          const linkNs = (2 * least(codec) * 8e9) / (limit === 'CPU' ? 1e12 : 1e6);
          const margin = codec === 'size' ? 1 : codec === 'zstd-dict' ? 1.25 : 1.1;
          return Math.max(linkNs, least('serialize') + least('deserialize') + codecNs) * margin;
        });
      });
    return Math.min(...scores) * (raw.usersOf(entry).length < 2 ? 1.5 : 1);
  }
  return raw.ALL_DATASETS.filter((dataset) => {
    const ratio = scoreOf(id, dataset) / scoreOf(other, dataset);
    const lead = raw.usersOf(id).length - raw.usersOf(other).length;
    return ratio < (lead > 0 ? 1.1 : lead < 0 ? 1 / 1.1 : 1);
  }).length;
}

const sentencesOf = (text: string) => text.split(/\.(?: |$)/).filter(Boolean);

function checkPair({ title, description, headline, paragraphs, bars, tables, shared }) {
  const ids: string[] = title.split(' vs ');
  const tally = {};
  const picks = /picks (.*)\.$/.exec(paragraphs[1])?.[1].split(', and ') ?? [];
  for (const pick of picks) {
    const [, id, wins, of, limit] =
      /^(\S+) on (\d) of (\d) data sets where (the link|CPU) is the limit$/.exec(pick);
    assert.deepEqual(
      [+wins, +of],
      [
        winsOf(
          id,
          ids.find((it) => it !== id),
          limit,
        ),
        raw.ALL_DATASETS.length,
      ],
      pick,
    );
    tally[limit] = id;
  }
  assert(description.startsWith(headline));
  const rules = pairRules(ids, tally);
  for (const sentence of sentencesOf(`${headline} ${paragraphs[0]}`)) {
    const rule = rules.find(([pattern]) => pattern.test(sentence));
    assert(rule, `No rule checks “${sentence}”`);
    rule[1](...rule[0].exec(sentence).slice(1));
  }

  assert(bars.length >= 4 * raw.ALL_DATASETS.length);
  for (const [aspect, dataset, label, shown] of bars) {
    const first = ids.find((id) => label.startsWith(`${id} `)) ?? ids[0];
    const text = label.replace(`${first} `, '');
    checkDuel(
      text,
      raw.ratioOf(
        aspect,
        first,
        ids.find((id) => id !== first),
        [raw.DATASET_IDS.get(dataset)],
      ),
    );
    assert(text.startsWith(shown ?? 'no figure'));
  }

  for (const { name, rows } of tables) {
    for (const [label, ...cells] of rows) {
      if (name === 'Where they differ') {
        assert.notEqual(cells[0], cells[1]);
        cells.forEach((cell, at) => checkFact(label, cell, ids[at]));
        continue;
      }
      const dataset = raw.DATASET_IDS.get(label);
      cells.forEach((cell, at) => {
        const factor = { B: 1, ns: 1, kB: 1e3, µs: 1e3, MB: 1e6, ms: 1e6 }[cell.split(' ')[1]];
        assertShows(cell, raw.figureOf(name, dataset, ids[at])[0] / factor);
        assert.equal(/\btie\b/.test(cell), raw.ratioOf(name, ids[0], ids[1], [dataset]).isTie);
      });
    }
  }

  for (const words of listIn(/^Both (.*?)\. /.exec(shared)[1])) {
    const trait = TRAITS.find((it) => it.slice(3).includes(words));
    for (const id of ids) {
      if (trait) assert.equal(trait[1](id), trait[3] === words, words);
      else if (words.startsWith('write ')) checkFormat(words.slice('write '.length), id);
      else {
        assert.match(words, /^survived damaged input/);
        checkFact(
          'Damaged input',
          words.includes('recursive') ? 'Survived unless your type is recursive' : 'Survived',
          id,
        );
      }
    }
  }
}

function checkGlance(id: string, size: string, speed: string) {
  const [bytes, time] = ['Size, uncompressed', raw.BOTH_WAYS].map(
    (it) => raw.ratioOf(it, id, 'serde_json')?.ratio,
  );
  for (const [text, value] of [
    [size, bytes * 100],
    [speed, 1 / time],
  ] as const) {
    if (value) assertShows(text, value);
    else assert.equal(text, 'no figure');
  }
}

function checkFlags(text: string, id: string) {
  const { maintained, unsound } = raw.factsOf(id);
  const said = [/if damaged/, /unmaintained/, /unsound/].map((flag) => flag.test(text));
  assert.deepEqual(said, [raw.crashes(id), maintained === false, unsound === true], id);
}

function checkCrate({ title, headline, paragraphs, tags, facts, dots, tables, successors }) {
  const id = raw.idOf(title);
  assert.equal(headline, raw.PURPOSES[raw.entryOf(id).crate]);
  checkFlags(tags.join(), id);
  for (const [label, text] of facts) checkFact(label, text, id);
  const [use, place] = paragraphs.filter((text) => text !== raw.factsOf(id).caveat);
  const [, count, surveyed, named] =
    /^(\w+) of (\d+) well-known Rust programs .* directly(?:(?::|, among them) (.*))?\.$/.exec(use);
  assert.deepEqual(
    [Number(count) || 0, +surveyed, named ? listIn(named) : []],
    [raw.usersOf(id).length, raw.PROGRAMS.length, raw.usersOf(id).slice(0, 6)],
  );
  for (const [aspect, words] of [
    ['Size, uncompressed', 'smaller'],
    [raw.BOTH_WAYS, 'faster'],
  ]) {
    const duels = raw.run.entries.flatMap(
      ({ name }) => (name !== id && raw.ratioOf(aspect, name, id)) || [],
    );
    const [, ahead, of = 0] =
      new RegExp(`(\\w+) of (\\d+) other entries \\w+ ${words}`).exec(place) ?? [];
    assert.deepEqual(
      [Number(ahead) || 0, +of],
      [duels.filter((it) => !it.isTie && it.ratio < 1).length, duels.length],
      place,
    );
  }
  for (const dot of dots) {
    const [, name, size, speed] = /^(.*): (\S+) of the size, (\S+) the speed$/.exec(dot);
    checkGlance(raw.idOf(name), size, speed);
  }
  for (const { name, rows, subjects } of tables) {
    rows.forEach(([first, ...cells], at) => {
      const other = raw.idOf(subjects[at]);
      checkFlags(first, other);
      if (name !== 'Rivals')
        return assert.equal(cells[1], reads(other, id).using.replace(/\s+/g, ' '));
      ['Size, uncompressed', 'Serialize', 'Deserialize'].forEach((aspect, column) =>
        checkDuel(cells[column], raw.ratioOf(aspect, other, id)),
      );
    });
  }
  for (const line of successors) {
    const other = raw.idOf(/^\S+(?: \(.*?\)| 1\b)?/.exec(line)[0]);
    const isSame = raw.run.datasets.map(({ sameBytes }) =>
      sameBytes.some((group) => group.includes(id) && group.includes(other)),
    );
    if (line.includes('reads what you have stored')) assert(reads(other, id));
    else if (line.includes('writes other bytes')) assert(!isSame.includes(true), line);
    else if (line.includes('writes the same bytes')) assert(isSame.includes(true), line);
  }
}

function checkIndex({ tables: [{ rows, subjects }] }) {
  assert.equal(rows.length, raw.run.entries.length);
  rows.forEach(([first, format, used, size, speed], at) => {
    const id = raw.idOf(subjects[at].replace(/ (serde mode|field names)$/, ' ($1)'));
    checkFlags(first, id);
    checkFormat(format, id);
    assert.equal(+used, raw.usersOf(id).length);
    checkGlance(id, size, speed);
  });
}

test('every claim and link of the static pages holds', async ({ page }) => {
  test.slow();
  const pages = [...(await pagesIn(page, 'crates')), ...(await pagesIn(page, 'vs'))];
  expect(pages).toHaveLength(raw.run.entries.length + 66 + 2);
  const titles = new Map(pages.map(({ path, title }) => [path, title]));
  const faults = pages.flatMap((said) => {
    try {
      if (said.path === 'crates/') checkIndex(said);
      else if (said.path.startsWith('crates/')) checkCrate(said);
      else if (said.path !== 'vs/') checkPair(said);
      for (const [href, text] of said.links) {
        const { origin, pathname, search } = new URL(href, `http://site/${said.path}`);
        if (origin !== 'http://site') continue;
        assert(!search && existsSync(join(DIST_DIR, pathname, 'index.html')), href);
        const title =
          /^\/\w+\/./.test(pathname) && titles.get(pathname.slice(1)).replace(/[()]/g, '');
        assert(!title || title.includes(text.replace(/[()]/g, '')), `“${text}” leads to ${title}`);
      }
      return [];
    } catch (error) {
      return `${said.path}: ${error.stack}`;
    }
  });
  expect(faults).toEqual([]);
});
