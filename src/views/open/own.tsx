// "Your own": the ways to rank messages and figures that are not this site's.
import type { JSX } from 'preact';
import { CodeBlock } from '../../ui/code-block.tsx';
import { useStore } from '../../ui/use-store.ts';
import { ViewLink } from '../../ui/view-link.tsx';
import '../../ui/code-block.css';
import { OpenResults } from './open-results.tsx';
import { openFiles } from './opening.tsx';
import { PasteForm } from './paste-form.tsx';
import './own.css';
import example from '../../../runner/library/examples/orders.rs?raw';

interface Recipes {
  /** Where `measure` is typed. */
  place: string;
  measure: string;
  addLibrary: string;
}

/** `repository` is empty in a build that does not know it. */
export function recipesFor(repository: string): Recipes {
  if (!repository) {
    return {
      place: 'In a checkout of Wirerate',
      measure: 'npm ci\nnpx wirerate measure path/to/events.jsonl',
      addLibrary: 'cargo add --dev wirerate --path path/to/wirerate/runner/library',
    };
  }
  return {
    place: 'In a terminal',
    measure: `npm install -g --install-links --allow-git=root git+${repository}\nwirerate measure events.jsonl`,
    addLibrary: `cargo add --dev wirerate --git ${repository}`,
  };
}

export function Own(): JSX.Element {
  const store = useStore();
  const localRuns = store.resources.localRuns.value;
  const give = (files: readonly File[]): void => openFiles(files, store);
  const { place, measure, addLibrary } = recipesFor(import.meta.env.VITE_REPOSITORY_URL);
  return (
    <div class="own stack">
      <h1>Rank your own messages</h1>
      <section class="in-page card stack">
        <h2>Paste or drop your own JSON</h2>
        <p>
          One message, an array, or one on each line. The real crates run in this page, so sizes are
          exact and nothing is uploaded. Times are estimates.
        </p>
        <PasteForm give={give} />
      </section>
      <section class="card stack">
        <h2>For exact times, and more crates</h2>
        <p>
          The command takes the same JSON, measures fifteen entries on your computer, and shows this
          site with the result. It needs Rust, and about five minutes.
        </p>
        <CodeBlock label={place} text={measure} />
      </section>
      <section class="from-types card stack">
        <h2>From your Rust types</h2>
        <CodeBlock label="examples/orders.rs" text={example.trimEnd()} />
        <CodeBlock
          label="In your crate"
          text={`${addLibrary}\ncargo run --release --example orders`}
        />
      </section>
      <section class="card stack">
        <h2>Open a result</h2>
        <p>
          Choose a file, drop it on any page, or paste its text: a run from either recipe, or the
          output of <code>cargo bench</code> with Criterion, divan or libtest. It stays in this
          browser, and nothing is uploaded.
        </p>
        <OpenResults give={give} />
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
