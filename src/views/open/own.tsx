// "Your own": the ways to rank messages and figures that are not this site's.
import type { JSX } from 'preact';
import { CodeBlock } from '../../ui/code-block.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import '../../ui/code-block.css';
import './own.css';
import example from '../../../runner/library/examples/orders.rs?raw';

const REPOSITORY: string = import.meta.env.VITE_REPOSITORY_URL;

export function Own(): JSX.Element {
  const localRuns = useStore().resources.localRuns.value;
  return (
    <div class="own stack">
      <h1>Rank your own messages</h1>
      <p>
        The shape of the data changes the winner. Both ways need Rust, and your messages stay on
        your computer.
      </p>
      <section class="card stack">
        <h2>From a file of JSON messages</h2>
        <p>
          It works out Rust types for them, measures fifteen entries, and shows this site with the
          result, in about five minutes.
        </p>
        <CodeBlock
          label="In a terminal"
          text={`npm install -g --install-links git+${REPOSITORY}\nwirerate measure events.jsonl`}
        />
      </section>
      <section class="from-types card stack">
        <h2>From your Rust types</h2>
        <CodeBlock label="examples/orders.rs" text={example.trimEnd()} />
        <CodeBlock
          label="In your crate"
          text={`cargo add --dev wirerate --git ${REPOSITORY}\ncargo run --release --example orders`}
        />
      </section>
      <section class="card stack">
        <h2>Open a result</h2>
        <p>
          Use “Open results” above, drop a file on this page, or paste its text: a run from either
          recipe, or the output of <code>cargo bench</code> with Criterion, divan or libtest. It
          stays in this browser, and nothing is uploaded.
        </p>
        {localRuns.map(({ id, label }) => (
          <ViewLink key={id} to={{ view: 'calculator', run: id }}>
            {label}
          </ViewLink>
        ))}
        <p>
          Then <ViewLink to={{ view: 'compare' }}>compare two runs</ViewLink>, or{' '}
          <ViewLink to={{ view: 'history' }}>follow crates over time</ViewLink>.
        </p>
      </section>
    </div>
  );
}
