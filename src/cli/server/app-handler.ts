import type { RequestListener, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import sirv from 'sirv';
import type { HostFiles } from './host-files';
import SECURITY_HEADERS from './security-headers.json';

/** The build puts a hash of the content in a name such as `main-4QZ7KD2M.js`. */
const HASHED_NAME = /-[A-Z0-9]{8}\.\w+$|^chunk-/;
/** Plain names only: no hidden file, no way up, nothing to decode. */
const APP_FILE = /^(\w[\w.-]*(\/\w[\w.-]*)*)?$/;

/** Answers requests for the built app in `folder`. `basePath` starts and ends with a slash. */
export function appHandler(folder: string, basePath: string, host: HostFiles): RequestListener {
  // `dev` looks at the disk for each request, so the app can be replaced under a running server.
  const sendFile = sirv(folder, {
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    extensions: ['html'],
  });
  const sendHostFile = sirv(host.folder, { dev: true, etag: true, extensions: [] });

  return (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      return sendText(response, 405, 'Method not allowed');
    }

    const { url = '/', headers } = request;
    const [path] = url.split('?');
    if (path === '/healthz' || path === `${basePath}healthz`) return sendText(response, 200, 'ok');
    if (path !== basePath && (path === '/' || `${path}/` === basePath)) {
      // The app's addresses are relative, so they resolve only below the closing slash.
      response.setHeader('Location', basePath + url.slice(path.length));
      return sendText(response, 302, 'Found');
    }

    const file = path.slice(basePath.length);
    const notFound = (): void => sendText(response, 404, 'Not found');
    if (!path.startsWith(basePath)) return notFound();
    if (file === 'config.json') return sendConfig(response, host);
    const name = unescape(file);
    const isHosts = host.has(name);
    if (!isHosts && !APP_FILE.test(file)) return notFound();

    request.url = `/${isHosts ? encodeURI(name) : file}`;
    // A page of another origin may load a module only with this.
    if (file === 'embed.js') response.setHeader('Access-Control-Allow-Origin', '*');
    // Nothing here is worth resuming, and sirv throws on a range that runs backwards.
    delete headers.range;
    headers['accept-encoding'] = withoutDeclined(headers['accept-encoding']);
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader(
      'Cache-Control',
      !isHosts && HASHED_NAME.test(file) ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    // sirv neither catches a failed read, which would end the process, nor closes an unread file.
    response.on('pipe', (source) => {
      source.on('error', () => response.destroy());
      response.on('close', () => source.destroy());
    });
    (isHosts ? sendHostFile : sendFile)(request, response, notFound);
  };
}

/** sirv takes any mention of an encoding for a yes, even `gzip;q=0`. */
function withoutDeclined(encodings = ''): string {
  return encodings
    .split(',')
    .filter((encoding) => !/q=0(\.0*)?$/i.test(encoding.trim()))
    .join(',');
}

function sendConfig(response: ServerResponse, host: HostFiles): void {
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-cache' });
  response.end(host.config());
}

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
  });
  response.end(`${text}\n`);
}
