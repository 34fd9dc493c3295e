import type { JSX } from 'preact';

interface Props {
  /** The folded settings, in a few words each. */
  summary: readonly string[];
  isUnfolded: boolean;
  onToggle: (isUnfolded: boolean) => void;
}

/** Only a narrow screen shows it, and folds controls away behind it. */
export function UnfoldButton({ summary, isUnfolded, onToggle }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="unfold button"
      aria-expanded={isUnfolded}
      onClick={() => onToggle(!isUnfolded)}
    >
      More settings <span class="hint">{summary.join(' · ')}</span>
    </button>
  );
}
