// `npm run record-sizes [SHAPE…]`: writes the sizes that the page's must equal.
import { writeFileSync } from 'node:fs';
import { CHECKED, checkedFile, sizesPath, sizesTable, slowestSecondsFor } from './checked-sizes.ts';
import { programFor } from './programs.ts';

const asked = process.argv.slice(2);
for (const shape of asked.length > 0 ? asked : Object.keys(CHECKED)) {
  const { types, messages } = await checkedFile(shape);
  const run = programFor(shape, types)(messages, { slowestSeconds: slowestSecondsFor(shape) });
  writeFileSync(sizesPath(shape), sizesTable(run));
}
