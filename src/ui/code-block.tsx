import type { JSX } from 'preact';
import { CopyButton } from './copy-button.tsx';

interface Props {
  /** A file's name, or what the text is for. */
  label: string;
  text: string;
}

export function CodeBlock({ label, text }: Props): JSX.Element {
  return (
    <div class="code-block">
      <div>
        <span class="hint">{label}</span>
        <CopyButton label="Copy" what="Text" text={() => text} />
      </div>
      <pre role="group" aria-label={label} tabIndex={0}>
        {text}
      </pre>
    </div>
  );
}
