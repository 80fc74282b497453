import { help } from '../life/threads/helper';
import { ThreadPool } from '../life/threads/thread-pool';

// Angular's build does not bundle a worker that a worker starts. So a helper runs the life worker's
// own script, under another name. The browser ends it together with the worker that started it.
const NAME = 'life helper';

export const isHelper = (): boolean => self.name === NAME;

export function serveAsHelper(): void {
  self.onmessage = ({ data }) => help(data) || self.close();
}

interface PolicyFactory {
  createPolicy(name: string, rules: { createScriptURL(url: string): string | null }): unknown;
}

/** Only an isolated page may share memory between threads. */
export function createPool(): ThreadPool | undefined {
  if (!self.crossOriginIsolated) return undefined;
  const script = self.location.href;
  const { trustedTypes } = self as { trustedTypes?: PolicyFactory };
  trustedTypes?.createPolicy('default', {
    createScriptURL: (url) => (url === script ? url : null),
  });
  const startHelper = (): Worker => {
    const helper = new Worker(script, { type: 'module', name: NAME });
    // An error that went on to the page would count as the death of the life worker.
    helper.onerror = (event) => event.preventDefault();
    return helper;
  };
  return new ThreadPool(startHelper, 1);
}
