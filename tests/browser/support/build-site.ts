// `vite build`, into the folder that the browser tests serve.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { DIST_DIR } from './settings.ts';

// Only an earlier build is cleared away, in case the variable names a folder of other things.
const emptyOutDir = existsSync(join(DIST_DIR, 'index.html'));
await build({ build: { outDir: DIST_DIR, emptyOutDir } });
