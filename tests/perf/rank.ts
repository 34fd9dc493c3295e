// How long `wirerate rank` takes, from starting Node to its last line.
import { execFileSync } from 'node:child_process';

const REPEATS = 11;

for (const words of [[], ['dataset=log', 'bw=100mbit'], ['run=2025-06-26']]) {
  const times = Array.from({ length: REPEATS }, () => {
    const startedMs = performance.now();
    execFileSync(process.execPath, ['command/dist/wirerate.js', 'rank', ...words]);
    return performance.now() - startedMs;
  });
  const medianMs = times.toSorted((a, b) => a - b)[REPEATS >> 1];
  console.log(`rank ${words.join(' ')}: ${Math.round(medianMs)} ms`);
}
