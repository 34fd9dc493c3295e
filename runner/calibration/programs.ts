// Builds and runs the programs that `wirerate measure` would write for the samples.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chosenEntries } from '../../src/cli/measure/entries.ts';
import { mainOf, manifestOf } from '../../src/cli/measure/program.ts';
import { FORMATS } from '../../src/estimate/formats.ts';
import { writeExactly } from '../../src/messages/exact-json.ts';
import type { Message } from '../../src/messages/read-messages.ts';
import type { Types } from '../../src/messages/rust-types.ts';
import { checkRun } from '../../src/run/check-run.ts';
import type { Run } from '../../src/run/schema.ts';
import { ROOT } from './samples.ts';

const RUNNER = join(ROOT, 'runner');
const TARGET = process.env.CARGO_TARGET_DIR ?? join(RUNNER, 'target');
export const PROJECT = join(TARGET, 'calibration');
const ENTRIES = chosenEntries(FORMATS.flat().join());

/** Cargo builds again whatever was written again. */
function put(name: string, text: string): void {
  const path = join(PROJECT, name);
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

/** As driver.rs reads it. */
interface Effort {
  timingSeconds?: number;
  slowestSeconds: number;
}

export function programFor(
  shape: string,
  types: Types,
): (messages: readonly Message[], effort: Effort) => Run {
  const more = 'anyhow = "*"\nserde_json = "*"\njiff = { version = "*", default-features = false }';
  put('Cargo.toml', `${manifestOf('calibration', RUNNER, ENTRIES)}${more}\n`);
  if (!existsSync(join(PROJECT, 'Cargo.lock')))
    put('Cargo.lock', readFileSync(join(RUNNER, 'Cargo.lock'), 'utf8'));
  put('src/driver.rs', readFileSync(join(import.meta.dirname, 'driver.rs'), 'utf8'));
  const main = mainOf(types, ENTRIES, new Map()).replace('generated::measure', 'driver::measure');
  put(`src/bin/${shape}.rs`, `${main}#[path = "../driver.rs"]\nmod driver;\n`);
  execFileSync('cargo', ['build', '--release', '--bin', shape, '--target-dir', TARGET], {
    cwd: PROJECT,
    stdio: 'inherit',
  });
  return (messages, effort) => {
    const output = execFileSync(join(TARGET, 'release', shape), {
      input: JSON.stringify({
        ...effort,
        messages: messages.map(({ value }) => writeExactly(value)),
      }),
      encoding: 'utf8',
      maxBuffer: Infinity,
    });
    return checkRun(JSON.parse(output) as object);
  };
}
