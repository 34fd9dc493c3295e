// The built modules' addresses, which only a bundler can give.
import brotli from '../../runner/wasm/built/brotli.wasm?url';
import sizes from '../../runner/wasm/built/sizes.wasm?url';
import type { ModuleName } from './sizer.ts';

export const MODULE_URLS: Record<ModuleName, string> = { sizes, brotli };
