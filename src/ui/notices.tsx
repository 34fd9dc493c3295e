import type { JSX } from 'preact';

export function Notices({ texts }: { texts: readonly (string | undefined)[] }): JSX.Element {
  return (
    <>
      {texts.filter(Boolean).map((text) => (
        <p key={text} class="notice" role="status">
          {text}
        </p>
      ))}
    </>
  );
}
