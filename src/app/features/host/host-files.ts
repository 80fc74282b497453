/** By its `?host`, the service worker knows a file of the host's, and keeps a copy for offline use. */
export const hostAddress = (path: string): string =>
  new URL(`${path.split('/').map(encodeURIComponent).join('/')}?host`, document.baseURI).href;

export const fetchAll = (addresses: readonly string[]): unknown =>
  addresses.map((address) => fetch(address, { cache: 'no-cache' }).catch(() => undefined));

/** A first visit has its files before there is a service worker, so it asks again when one arrives. */
export function keepForOffline(addresses: readonly string[]): void {
  navigator.serviceWorker?.addEventListener('controllerchange', () => fetchAll(addresses));
}
