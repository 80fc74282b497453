import { expose, type Endpoint } from 'comlink';

/**
 * Takes a lock and never lets go, so that the page learns at once when the worker is gone.
 * Resolves to its name, or to null where there are no locks, as on a plain HTTP host.
 */
function holdLock(): Promise<string | null> {
  const name = `life-worker-${Math.random()}`;
  return new Promise((resolve) => {
    if (!globalThis.navigator?.locks) return resolve(null);
    navigator.locks
      .request(name, () => new Promise(() => resolve(name)))
      .catch(() => resolve(null));
  });
}

/** Offers an API to the page, with the `ping` by which the page's supervisor watches the worker. */
export function serve(api: object, endpoint?: Endpoint): void {
  const lock = holdLock();
  expose(Object.assign(api, { ping: () => lock }), endpoint);
}
