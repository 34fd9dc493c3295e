// How to act on the verdict: its other caveats, Kafka's settings where they apply, and the code.
import type { JSX } from 'preact';
import { caveatsText } from '../../ranking/caveats.ts';
import { kafkaSettingsOf } from '../../ranking/kafka.ts';
import type { Ranking } from '../../ranking/ranking.ts';
import type { Advised, Verdict } from '../../ranking/verdict.ts';
import { snippetOf, type Snippet } from '../../run/snippets.ts';
import { CodeBlock } from '../../ui/code-block.tsx';
import { WhenLoaded } from '../../ui/notices.tsx';
import { useStore } from '../../ui/use-store.ts';
import '../../ui/code-block.css';

interface Props {
  ranking: Ranking;
  verdict: Verdict;
  chosen: Advised;
  caveatsShown: number;
}

export function Starter({ ranking, verdict, chosen, caveatsShown }: Props): JSX.Element {
  const { index, resources } = useStore();
  const { family, level } = chosen.cost.compression;
  const kafka = kafkaSettingsOf(chosen, ranking);
  function code(snippets: readonly Snippet[]): JSX.Element[] {
    const codec = kafka ? undefined : snippets.find((it) => it.isCodec && it.entry === family);
    const keepsCrate = verdict.action === 'compress' && (codec ?? kafka);
    const crate = keepsCrate ? undefined : snippetOf(snippets, chosen.contender.entry);
    return [crate, codec].flatMap((snippet) =>
      snippet
        ? [
            <CodeBlock
              key={snippet.entry}
              label="In a terminal"
              text={snippet.commands.join('\n')}
            />,
            ...snippet.files.map(({ name, text }) => (
              <CodeBlock
                key={snippet.entry + name}
                label={`${snippet.entry}: ${name}`}
                text={
                  snippet.isCodec ? text.replace(/(?<=const LEVEL: \w+ = )\d+/, `${level}`) : text
                }
              />
            )),
          ]
        : [],
    );
  }
  return (
    <div class="stack footnote">
      <p class="caveats">{caveatsText(verdict.caveats.slice(caveatsShown), chosen, ranking)}</p>
      {kafka && <CodeBlock label="Kafka’s producer" text={kafka.join('\n')} />}
      <WhenLoaded loaded={resources.file<Snippet[]>(index.snippetsFile)} what="the code">
        {code}
      </WhenLoaded>
    </div>
  );
}
