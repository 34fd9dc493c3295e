// What to know about each family of compressions, and its lines of Rust.
import type { JSX } from 'preact';
import facts from '../../../../data/codecs.json' with { type: 'json' };
import type { RunHeader } from '../../../run/catalogue.ts';
import { codecsOf } from '../../../run/codecs.ts';
import type { Snippet } from '../../../run/snippets.ts';
import { CodeBlock } from '../../../ui/code-block.tsx';
import '../../../ui/code-block.css';
import { Fold } from '../../../ui/controls/fold.tsx';
import { WhenLoaded } from '../../../ui/notices.tsx';
import { useStore } from '../../../ui/use-store.ts';

type Family = (typeof facts.families)[number];

function Code({ family }: { family: string }): JSX.Element {
  const { index, resources } = useStore();
  return (
    <WhenLoaded loaded={resources.file<Snippet[]>(index.snippetsFile)} what="the code">
      {(snippets) =>
        snippets
          .filter(({ entry, isCodec }) => isCodec && entry === family)
          .flatMap(({ commands, files }) => [
            { name: 'In a terminal', text: commands.join('\n') },
            ...files,
          ])
          .map(({ name, text }) => <CodeBlock key={name} label={name} text={text} />)
      }
    </WhenLoaded>
  );
}

function FamilyFold({ family }: { family: Family }): JSX.Element {
  const { id, crate, language, noStd, browsers, kafka, note, sources } = family;
  const summary = [language, browsers && 'browsers', kafka && 'Kafka'].filter(Boolean);
  const lines = [
    ['Crate', crate],
    ['no_std', noStd],
    ['Browsers', browsers ?? 'No'],
    ['Kafka', kafka ?? 'No'],
  ];
  return (
    <Fold title={id} state={summary.join(' · ')}>
      <p>{note}</p>
      <dl class="facts">
        {lines.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div>
          <dt>Sources</dt>
          <dd class="ways-on">
            {sources.map(({ name, url }) => (
              <a key={url} href={url}>
                {name}
              </a>
            ))}
          </dd>
        </div>
      </dl>
      <Code family={id} />
    </Fold>
  );
}

export function Families({ run }: { run: RunHeader }): JSX.Element | null {
  const codecs = codecsOf(run);
  const measured = facts.families.filter(({ id }) => codecs.some(({ family }) => family === id));
  if (measured.length === 0) return null;
  return (
    <section class="card families" aria-label="Facts and code">
      <div class="card-title">
        <h2>Facts and code</h2>
        <span class="hint">{facts.basis}</span>
      </div>
      {measured.map((family) => (
        <FamilyFold key={family.id} family={family} />
      ))}
    </section>
  );
}
