import { once } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { messageOf, LifeError } from '../../life/errors/life-error';

/** How long a download in progress may hold up a stop. */
const GRACE_MS = 2000;

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Choose another with --port, or a free one with --port 0',
  EACCES: 'permission denied. Choose another port with --port',
  EADDRNOTAVAIL: 'that is not an address of this machine',
  ENOTFOUND: 'no such host is known',
  EAI_AGAIN: 'the host name could not be looked up',
};

/** Starts listening, and gives the origin, such as `http://127.0.0.1:8080`. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const detail = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
    throw new LifeError('cannot-listen', { host, port, detail });
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Lets the process end with status 0, once the responses under way are sent. */
export function closeOnSignal(server: Server): void {
  const close = (): void => {
    server.close();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  };
  process.on('SIGTERM', close).on('SIGINT', close);
}
