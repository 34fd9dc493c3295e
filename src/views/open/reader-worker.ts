// Reads one file off the main thread, since a large one takes seconds.

import type { OpenedRun } from '../../readers/notices.ts';
import { openRun, refuseLargeFile } from '../../readers/open-run.ts';
import { LARGEST_FILE_BYTES } from '../../run/problems.ts';
import { localIdOf } from '../../state/local/run-id.ts';

export interface Question {
  file: Blob;
  fileName: string;
  pattern?: string;
}
export type Answer = (OpenedRun & { id: string; source?: Uint8Array }) | { refusal: string };

const START_BYTES = 200_000;

async function answerTo({ file, fileName, pattern }: Question): Promise<Answer> {
  const part = file.size > LARGEST_FILE_BYTES ? file.slice(0, START_BYTES) : file;
  const bytes = new Uint8Array(
    await part.arrayBuffer().catch(() => {
      throw new Error(
        'The browser could not read it. It may have been moved, or be a folder. For Criterion, open the output of `cargo bench > bench.log`.',
      );
    }),
  );
  refuseLargeFile(bytes, file.size, fileName);
  const opened = openRun(bytes, fileName, pattern);
  return { ...opened, id: localIdOf(opened.run), source: opened.naming && bytes };
}

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  void answerTo(data)
    .catch((error: Error) => ({ refusal: error.message }))
    .then((answer) => postMessage(answer));
});
