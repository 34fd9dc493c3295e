// Serves a folder as GitHub Pages does: under a sub-path, gzipped, with real 404s.
import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

export const HOST = '127.0.0.1';

const TEXT_TYPES = new Map([
  ['.html', 'text/html'],
  ['.css', 'text/css'],
  ['.js', 'text/javascript'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.txt', 'text/plain'],
]);
const BINARY_TYPES = new Map([
  ['.png', 'image/png'],
  ['.wasm', 'application/wasm'],
  ['.ico', 'image/x-icon'],
]);

export interface ServedFolder {
  /** Ends with a slash: http://127.0.0.1:41234/wirerate/ */
  url: string;
  close: () => Promise<void>;
}

async function respond(
  { root, base }: { root: string; base: string },
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { pathname, search } = new URL(request.url ?? '/', `http://${HOST}`);
  if (!`${pathname}/`.startsWith(base)) throw new Error('Outside the sub-path.');
  let file = join(root, decodeURIComponent(pathname.slice(base.length)));
  if (!(file + sep).startsWith(root + sep)) throw new Error('Outside the folder.');

  if ((await stat(file)).isDirectory()) {
    if (!pathname.endsWith('/')) {
      response.writeHead(301, { location: `${pathname}/${search}` }).end();
      return;
    }
    file = join(file, 'index.html');
  }
  const content = await readFile(file);
  const textType = TEXT_TYPES.get(extname(file));
  const gzip = textType && /\bgzip\b/.test(String(request.headers['accept-encoding']));
  const body = gzip ? gzipSync(content) : content;
  response.writeHead(200, {
    'content-type': textType
      ? `${textType}; charset=utf-8`
      : (BINARY_TYPES.get(extname(file)) ?? 'application/octet-stream'),
    'content-length': body.length,
    'cache-control': 'max-age=600',
    vary: 'Accept-Encoding',
    ...(gzip && { 'content-encoding': 'gzip' }),
  });
  response.end(body);
}

/** `base` starts and ends with a slash. Files are read at each request, so they may change. */
export async function serveFolder(
  folder: string,
  { port = 0, base = '/wirerate/' } = {},
): Promise<ServedFolder> {
  const server = createServer((request, response) => {
    respond({ root: resolve(folder), base }, request, response).catch(() => {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
      response.end('<!doctype html><title>Not found</title><h1>404</h1>');
    });
  });
  await once(server.listen(port, HOST), 'listening');
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}${base}`,
    close: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
