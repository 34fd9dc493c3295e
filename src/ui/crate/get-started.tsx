// How to add a crate, and to encode and decode with it the way that it was measured.
import type { JSX } from 'preact';
import { spokenName } from '../../run/rows.ts';
import type { Entry } from '../../run/schema.ts';
import { snippetOf, type Snippet } from '../../run/snippets.ts';
import { CodeBlock } from '../code-block.tsx';
import { WhenLoaded } from '../notices.tsx';
import { useStore } from '../use-store.ts';

export function GetStarted({ entry }: { entry: Entry }): JSX.Element {
  const { index, resources } = useStore();
  const title = `Start with ${spokenName(entry)}`;
  return (
    <WhenLoaded loaded={resources.file<Snippet[]>(index.snippetsFile)} what="the code">
      {(snippets) => {
        const snippet = snippetOf(snippets, entry);
        return (
          snippet && (
            <details class="card card-fold" aria-label={title}>
              <summary>
                <h2>{title}</h2> <code>{snippet.commands[0]}</code>
              </summary>
              <div class="stack">
                <CodeBlock label="In a terminal" text={snippet.commands.join('\n')} />
                {snippet.files.map(({ name, text }) => (
                  <CodeBlock key={name} label={name} text={text} />
                ))}
              </div>
            </details>
          )
        );
      }}
    </WhenLoaded>
  );
}
