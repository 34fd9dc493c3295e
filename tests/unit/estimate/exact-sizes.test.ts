// The expected sizes are from the programs that `wirerate measure` writes: `npm run record-sizes`.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  CHECKED,
  checkedFile,
  sizesPath,
  sizesTable,
  slowestSecondsFor,
} from '../../../runner/calibration/checked-sizes.ts';
import { hasRealData, isReal, loadModule } from '../../../runner/calibration/samples.ts';
import { openEstimator } from '../../../src/estimate/estimator.ts';
import { tapedOf } from '../../../src/estimate/taped-messages.ts';
import { lastRunOf } from '../support/estimates.ts';

for (const name of Object.keys(CHECKED)) {
  test.skipIf(isReal(name) && !hasRealData)(
    `every size of ${name} is the runner’s, to the byte`,
    { timeout: 600_000 },
    async () => {
      const { types, messages } = await checkedFile(name);
      const estimator = await openEstimator({
        ...{ name, load: loadModule },
        taped: tapedOf({ types, messages, total: messages.length }),
        slowestSeconds: slowestSecondsFor(name),
      });
      expect(sizesTable(await lastRunOf(estimator))).toBe(readFileSync(sizesPath(name), 'utf8'));
    },
  );
}
