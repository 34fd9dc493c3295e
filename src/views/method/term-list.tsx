import type { ComponentChildren, JSX } from 'preact';

export type Term = readonly [name: string, meaning: ComponentChildren];

export function Terms({ terms }: { terms: readonly Term[] }): JSX.Element {
  return (
    <dl class="terms">
      {terms.map(([name, meaning]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
