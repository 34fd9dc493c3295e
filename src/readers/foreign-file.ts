// Says what a file is, when it is not a run.
import { BadFileError, NotResultsError } from '../run/problems.ts';

const EXPECTED =
  'Wirerate reads its own run files, the JSON of rust_serialization_benchmark, and logs of cargo bench.';

const SIGNATURES: readonly [start: string, cause: string][] = [
  ['PK\x03\x04', 'It is a zip archive. Unpack it, and open the results inside.'],
  ['\x1f\x8b', 'It is compressed with gzip. Unpack it first.'],
  ['\x28\xb5\x2f\xfd', 'It is compressed with zstd. Unpack it first.'],
  ['\x89PNG', `It is an image. ${EXPECTED}`],
  ['\xff\xd8\xff', `It is an image. ${EXPECTED}`],
  ['%PDF-', `It is a PDF document. ${EXPECTED}`],
  ['\xff\xfe\0\0', 'It is UTF-32 text. Save it as UTF-8.'],
];

export function refuseBinary(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const cause = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (cause) throw new BadFileError(cause);
}

export function jsonFault(text: string, error: Error): string {
  // Engines quote the text, line breaks and all, and older ones give a position but no line.
  const cause = error.message.replace(/\s+/g, ' ');
  const position = /at position (\d+)$/.exec(cause)?.[1];
  const line = position ? ` (line ${text.slice(0, Number(position)).split('\n').length})` : '';
  const isUnclosed = text.trimStart().startsWith('{') && !text.trimEnd().endsWith('}');
  return `It is not valid JSON: ${cause}${line}${isUnclosed ? '. It may have been cut short.' : ''}`;
}

const OPENS = 'Run `cargo bench > bench.log`, and open that file.';
const TIME_UNIT = String.raw`\d ?(?:[pnmuµμ]s|s)\b`;

/** Benchmark results in a form that Wirerate does not read. */
const OTHER_TOOLS: readonly [sign: RegExp, cause: string][] = [
  [
    /"criterion_estimates_v1"/,
    `It is an export of critcmp, which Wirerate does not read. ${OPENS}`,
  ],
  [
    /"point_estimate"/,
    `It is Criterion’s estimates.json, which does not name its benchmark. ${OPENS}`,
  ],
  [/"full_id"|"sampling_mode"/, `It is a part of Criterion’s folder target/criterion. ${OPENS}`],
  [/\d±[\d.]{1,12}\S?s /, `It is a table of critcmp, which Wirerate does not read. ${OPENS}`],
  [
    / fastest {1,40}\S{1,4} slowest /,
    'It is divan’s output, but no time in it can be read. If its tree is garbled, save it as UTF-8.',
  ],
  [/ ns\/iter /, 'It is libtest’s bench output, but no time in it can be read.'],
  [
    new RegExp(String.raw`^\|.{0,500}${TIME_UNIT}.{0,500}\|`, 'm'),
    `It has times in a Markdown table, which Wirerate does not read. ${OPENS}`,
  ],
  [
    new RegExp(String.raw`(?:serial|[cC]od|pack).{0,60}[:=] {0,40}[\d.]{0,20}${TIME_UNIT}`),
    'It has times that a program printed by itself, with no samples behind them. Time the same calls with Criterion or divan, and open the output of `cargo bench`.',
  ],
];

export function refuseOtherTool(text: string): void {
  const cause = OTHER_TOOLS.find(([sign]) => sign.test(text))?.[1];
  if (cause) throw new BadFileError(cause);
}

/** For text that is neither JSON nor a log with a measurement in it. */
export function refuseText(text: string, jsonError: Error): never {
  refuseOtherTool(text);
  const cause = causeOf(text, jsonError);
  if (cause) throw new BadFileError(cause);
  throw new NotResultsError(
    `It is not benchmark results: it is not JSON, and no line is a measurement. ${EXPECTED}`,
  );
}

function causeOf(text: string, jsonError: Error): string | undefined {
  const start = text.trimStart().slice(0, 100);
  if (start.startsWith('{"reason"'))
    return 'It is JSON output of cargo, but it holds no measurements.';
  if (/^(```\w*\s*)?[[{]/.test(start)) return jsonFault(text, jsonError);
  if (/^(\/\/|\/\*|#)/.test(start) && text.includes('"datasets"')) {
    return 'It is not valid JSON: it starts with a comment.';
  }
  if (/^<(!doctype html|html)/i.test(start)) return 'It is a web page. Download the raw file.';
  if (start.startsWith('version https://git-lfs')) {
    return 'It is a Git LFS pointer. Fetch the file itself with `git lfs pull`.';
  }
  if (/running \d{1,9} tests?|Benchmarking |Compiling /.test(text)) {
    return 'It is output of cargo, but it holds no measurements.';
  }
  return undefined;
}
