// The one way out of the page, for tables and files alike.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CopyButton, NOT_LOADED } from './copy-button.tsx';
import { useStore } from './use-store.ts';
import { sharedLink } from './view-link.tsx';

/** Safari is still reading the blob when click() returns. */
const KEEP_BLOB_MS = 10_000;

export function download(fileName: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = fileName.replace(/[^\w.-]+/g, '_');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}

interface Props {
  /** The file's name without its extension. */
  fileStem: string;
  csv: () => string | Promise<string>;
  /** Without the link to this view, which is added here. */
  markdown: () => string | Promise<string>;
}

export function CopyMarkdown({
  label,
  markdown,
}: { label: string } & Pick<Props, 'markdown'>): JSX.Element {
  const store = useStore();
  async function withLink(): Promise<string> {
    const { url, needsFile } = await sharedLink(store);
    return `${await markdown()}\n\n[Open in Wirerate](<${url}>)${needsFile ? ' (it needs the results file too)' : ''}\n`;
  }
  return <CopyButton label={label} what="Markdown" text={store.isStatic ? markdown : withLink} />;
}

export function ExportButtons({ fileStem, csv, markdown }: Props): JSX.Element {
  const [hasFailed, setFailed] = useState(false);
  const save = async (): Promise<void> =>
    download(`${fileStem}.csv`, new Blob([await csv()], { type: 'text/csv;charset=utf-8' }));
  return (
    <>
      <div class="copy" onFocusOut={() => setFailed(false)}>
        <button type="button" class="button" onClick={() => save().catch(() => setFailed(true))}>
          CSV
        </button>
        {hasFailed && (
          <p class="popover card" role="alert">
            {NOT_LOADED}
          </p>
        )}
      </div>
      <CopyMarkdown label="Markdown" markdown={markdown} />
    </>
  );
}
