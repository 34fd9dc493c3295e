import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RunHeader } from '../../run/catalogue.ts';
import { Estimates } from './estimates.tsx';
import { Comparing, Core, Credits, Datasets, Measurements, Runner } from './measuring.tsx';
import { Assumptions, Formulas, Limits, Noise } from './model.tsx';
import { Rule } from './rule.tsx';
import { WireCheck } from './on-a-wire.tsx';
import './method.css';

interface Section {
  /** Links end in it, so it is permanent. */
  id: string;
  title: string;
  Body: ComponentType<{ run: RunHeader }>;
}

const SECTIONS: readonly Section[] = [
  { id: 'measurements', title: 'What is measured', Body: Measurements },
  { id: 'runner', title: 'How it is measured', Body: Runner },
  { id: 'core', title: 'What a core is', Body: Core },
  { id: 'datasets', title: 'The data sets', Body: Datasets },
  { id: 'formulas', title: 'The formulas', Body: Formulas },
  { id: 'picks', title: 'The verdict', Body: Rule },
  { id: 'wire', title: 'Checked on a wire', Body: WireCheck },
  { id: 'assumptions', title: 'Assumptions', Body: Assumptions },
  { id: 'noise', title: 'Noise and ties', Body: Noise },
  { id: 'estimates', title: 'Estimates for pasted JSON', Body: Estimates },
  { id: 'comparing', title: 'Comparing runs', Body: Comparing },
  { id: 'limits', title: 'What this cannot tell you', Body: Limits },
  { id: 'credits', title: 'Credits', Body: Credits },
];

export function Method({ run }: { run: RunHeader }): JSX.Element {
  // This view arrives after the browser has given up looking for the link's section.
  useEffect(() => {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, []);

  return (
    <article class="method">
      <header>
        <h1>How Wirerate ranks crates</h1>
        <p>
          A message costs bytes on the link and time on the CPU. Whichever runs out first sets how
          many you can move in a second. Benchmarks supply the two costs; you supply the link and
          the CPU.
        </p>
      </header>
      <nav aria-label="On this page">
        {SECTIONS.map(({ id, title }) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
      {SECTIONS.map(({ id, title, Body }) => (
        <section key={id} aria-labelledby={id}>
          <h2 id={id}>{title}</h2>
          <Body run={run} />
        </section>
      ))}
    </article>
  );
}
