// Several test runs can share one checkout if each has its own WIRERATE_TEST_DIST.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';

const { WIRERATE_TEST_DIST, WIRERATE_TEST_OUTPUT, WIRERATE_TEST_PORT } = process.env;

/** Where the site is built and served from. */
export const DIST_DIR = resolve(WIRERATE_TEST_DIST || 'dist');

/** 0 takes any free port. */
export const PORT = Number(WIRERATE_TEST_PORT || 0);

// Playwright empties this folder when it starts, so each build and port gets its own.
const runName = createHash('sha256').update(`${DIST_DIR}:${PORT}`).digest('hex').slice(0, 8);
export const OUTPUT_DIR = resolve(WIRERATE_TEST_OUTPUT || `test-results/${runName}`);
