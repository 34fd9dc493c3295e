// Serves a site to this computer alone, gzipped as a static host would.
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Contents by relative path, with forward slashes. */
export type SiteFiles = ReadonlyMap<string, string | Buffer>;

export interface RunningServer {
  /** Ends with a slash. */
  url: string;
  close: () => Promise<void>;
}

const LOOPBACK = '127.0.0.1';
/** Any other name is a stranger's domain pointed here, to read results that may be private. */
const LOCAL_HOST_HEADER = /^(localhost|127\.0\.0\.1|\[::1])(:\d+)?$/i;
const NAMED_AFTER_CONTENT = /^(assets|figures)\//;
const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.wasm', 'application/wasm'],
  ['.xml', 'application/xml'],
]);

export function readSiteFolder(folder: string): SiteFiles {
  return new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(folder, path))]),
  );
}

function respond(files: SiteFiles, request: IncomingMessage, response: ServerResponse): void {
  function refuse(status: number, reason: string): void {
    response.writeHead(status, { 'content-type': 'text/plain', allow: 'GET, HEAD' }).end(reason);
  }
  const { method, url = '/', headers } = request;
  if (!LOCAL_HOST_HEADER.test(headers.host ?? '')) return refuse(403, 'Open this on localhost.');
  if (method !== 'GET' && method !== 'HEAD') return refuse(405, 'The site is read-only.');
  const asked = url.replace(/\?.*/, '');
  const path = asked.replace(/\/$/, '/index.html').slice(1);
  if (files.has(`${path}/index.html`))
    return void response.writeHead(301, { location: `${asked}/` }).end();
  const content = files.get(path);
  if (content === undefined) return refuse(404, 'Not found.');

  const gzip = /\bgzip\b(?!\s*;\s*q=0(?!\.\d*[1-9]))/.test(String(headers['accept-encoding']));
  const body = gzip ? gzipSync(content) : content;
  response.writeHead(200, {
    'content-type': CONTENT_TYPES.get(extname(path)) ?? 'application/octet-stream',
    'content-length': Buffer.byteLength(body),
    'cache-control': NAMED_AFTER_CONTENT.test(path) ? 'max-age=31536000, immutable' : 'no-cache',
    vary: 'Accept-Encoding',
    ...(gzip && { 'content-encoding': 'gzip' }),
  });
  response.end(body);
}

/** Port 0 takes any free port. No request touches the disk. */
export async function serveFiles(files: SiteFiles, port = 0): Promise<RunningServer> {
  const server = createServer((request, response) => respond(files, request, response));
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
