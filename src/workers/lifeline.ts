/**
 * Takes a lock and never lets go, so that the page learns at once when the worker is gone.
 * Resolves to its name, or to null where there are no locks, as on a plain HTTP host.
 */
export function holdLifeLock(): Promise<string | null> {
  const name = `life-worker-${Math.random()}`;
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    navigator.locks
      .request(name, () => new Promise(() => resolve(name)))
      .catch(() => resolve(null));
  });
}
