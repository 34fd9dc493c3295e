// How long `wirerate measure` takes, cold and warm, and how much memory a large file needs.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { orderOf } from './orders.ts';

const COMMAND = resolve('command/dist/wirerate.js');
const MESSAGES = 5000;
const LARGE_FILE_BYTES = 1e9;
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

const cwd = mkdtempSync(join(tmpdir(), 'wirerate-perf-'));
try {
  const text = Array.from({ length: MESSAGES }, (_, number) => `${orderOf(number)}\n`).join('');
  writeFileSync(join(cwd, 'orders.jsonl'), text);
  console.log(`${MESSAGES} messages of ${Math.round(text.length / MESSAGES)} bytes`);
  const env = { ...process.env, XDG_CACHE_HOME: join(cwd, 'cache') };
  for (const cache of ['cold', 'warm']) {
    const startedMs = performance.now();
    const args = [COMMAND, 'measure', 'orders.jsonl', '--out', `${cache}.json`];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr);
    console.log(`${cache}: ${Math.round((performance.now() - startedMs) / 1000)} s`);
  }

  for (let bytes = 0; bytes < LARGE_FILE_BYTES; bytes += text.length) {
    appendFileSync(join(cwd, 'large.jsonl'), text);
  }
  const numbers = JSON.stringify({ values: Array.from({ length: 2000 }, (_, at) => at % 10) });
  writeFileSync(join(cwd, 'numbers.jsonl'), `${numbers}\n`.repeat(6000));
  const inputs = { 'large.jsonl': '1 GB of orders', 'numbers.jsonl': '24 MB of number lists' };
  for (const [file, label] of Object.entries(inputs)) {
    // With no Cargo to be found, the command stops once it has its sample and its types.
    const startedMs = performance.now();
    const { stdout, stderr } = spawnSync(
      process.execPath,
      ['--import', REPORT_PEAK, COMMAND, 'measure', file],
      { cwd, env: { ...env, PATH: '' }, encoding: 'utf8' },
    );
    if (!stderr.includes('A sample of')) throw new Error(stderr);
    const seconds = Math.round((performance.now() - startedMs) / 1000);
    console.log(`${label}: ${seconds} s, with ${Math.round(Number(stdout) * 1.024e-3)} MB`);
  }
} finally {
  rmSync(cwd, { recursive: true });
}
