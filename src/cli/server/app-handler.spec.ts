import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request, type IncomingMessage, type RequestOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { appHandler } from './app-handler';
import { HostFiles } from './host-files';
import { listen } from './listen';

const SCRIPT = '/life/main-4QZ7KD2M.js';
const FILES = {
  'outside.txt': 'not of the app',
  'app-old/index.html': 'not of the app',
  'app/.sources': 'hidden',
  'app/index.html': 'the page',
  'app/ngsw-worker.js': 'the service worker',
  'app/main-4QZ7KD2M.js': 'plain',
  'app/main-4QZ7KD2M.js.gz': 'as gzip',
  'app/main-4QZ7KD2M.js.br': 'as Brotli',
  'app/media/roboto-LOX3CHMS.woff2': 'a font',
};

const folder = mkdtempSync(join(tmpdir(), 'life-server-'));
const app = join(folder, 'app');
const server = createServer(appHandler(app, '/life/', new HostFiles(join(app, 'config.json'), app)));
let origin: string;

beforeAll(async () => {
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  origin = await listen(server, '127.0.0.1', 0);
});
afterAll(() => {
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is, and decodes nothing. */
async function get(path: string, options: RequestOptions = {}) {
  const sent = request(origin, { path, ...options }).end();
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

it.each(['/life/', '/life/?embed', '/life/index.html'])('serves the page at %s', async (path) => {
  expect(await get(path)).toMatchObject({
    status: 200,
    body: 'the page',
    'content-type': 'text/html;charset=utf-8',
  });
});

it.each([
  ['/', '/life/'],
  ['/life', '/life/'],
  ['/life?embed', '/life/?embed'],
])('redirects %s to %s', async (path, location) => {
  expect(await get(path)).toMatchObject({ status: 302, location });
});

it.each(['/healthz', '/life/healthz?probe=1'])('answers %s', async (path) => {
  expect(await get(path)).toMatchObject({ status: 200, body: 'ok\n', 'cache-control': 'no-store' });
});

it.each([
  [SCRIPT, 'public, max-age=31536000, immutable'],
  ['/life/media/roboto-LOX3CHMS.woff2', 'public, max-age=31536000, immutable'],
  ['/life/', 'no-cache'],
  ['/life/ngsw-worker.js', 'no-cache'],
  ['/life/chunk-MISSING1.js', 'no-store'],
])('lets %s be cached as "%s"', async (path, caching) => {
  expect(await get(path)).toMatchObject({ 'cache-control': caching });
});

it('answers 304 until a file is replaced, and 404 once it is gone', async () => {
  const file = join(folder, 'app/ngsw.json');
  const path = '/life/ngsw.json';
  writeFileSync(file, 'first');
  const headers = { 'if-none-match': (await get(path)).etag };
  expect(await get(path, { headers })).toMatchObject({ status: 304, body: '' });
  writeFileSync(file, 'the second');
  expect(await get(path, { headers })).toMatchObject({ status: 200, body: 'the second' });
  rmSync(file);
  expect(await get(path)).toMatchObject({ status: 404 });
});

it.each([
  ['gzip, deflate, br', 'br', 'as Brotli'],
  ['gzip', 'gzip', 'as gzip'],
  ['br;q=0, gzip;q=0.5', 'gzip', 'as gzip'],
  ['gzip; q=0.0', undefined, 'plain'],
  ['identity', undefined, 'plain'],
])('answers Accept-Encoding: %s with %s', async (accepted, encoding, body) => {
  const response = await get(SCRIPT, { headers: { 'accept-encoding': accepted } });
  expect(response['content-encoding']).toBe(encoding);
  expect(response).toMatchObject({
    body,
    vary: 'Accept-Encoding',
    'content-type': 'text/javascript',
  });
});

it.each([
  '/outside.txt',
  '/index.html',
  '/lifeindex.html',
  '/life/../outside.txt',
  '/life/../app-old/',
  '/life/media/../../outside.txt',
  '/life/%2e%2e/outside.txt',
  '/life/..%2foutside.txt',
  '/life/..\\outside.txt',
  '/life/.sources',
  '/life/media/',
  '/life/index.html/',
  '/life/ngsw-worker.js/more',
  '/life/%00',
  '/life/%',
  `/life/${'a'.repeat(5000)}`,
])('has nothing at bad path %#', async (path) => {
  expect(await get(path)).toMatchObject({ status: 404, body: 'Not found\n' });
});

it.each(['bytes=1-2', 'bytes=4-2', 'nonsense'])('sends all for the range %s', async (range) => {
  expect(await get(SCRIPT, { headers: { range } })).toMatchObject({ status: 200, body: 'plain' });
});

it('outlives a file that cannot be read', async () => {
  // A socket cannot be opened as a file, even by root.
  const socket = createServer().listen(join(folder, 'app/unreadable.js'));
  await once(socket, 'listening');
  await expect(get('/life/unreadable.js').finally(() => socket.close())).rejects.toThrow('hang up');
  expect(await get('/life/')).toMatchObject({ status: 200 });
});

it('allows only GET and HEAD', async () => {
  expect(await get(SCRIPT, { method: 'HEAD' })).toMatchObject({
    status: 200,
    'content-length': '5',
  });
  expect(await get(SCRIPT, { method: 'POST' })).toMatchObject({ status: 405, allow: 'GET, HEAD' });
});

it.each(['/life/', SCRIPT, '/missing'])('sends a strict policy with %s', async (path) => {
  const response: Record<string, unknown> = await get(path);
  const policy = String(response['content-security-policy']);
  expect(policy.split('; ')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "script-src 'self' 'wasm-unsafe-eval'",
      "require-trusted-types-for 'script'",
    ]),
  );
  expect(response['x-content-type-options']).toBe('nosniff');
  // Course pages embed the app.
  expect(policy).not.toContain('frame-ancestors');
  expect(response).not.toHaveProperty('x-frame-options');
});
