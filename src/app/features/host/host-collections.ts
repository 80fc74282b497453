import { createEnvironmentInjector, EnvironmentInjector, runInInjectionContext, type Injector } from '@angular/core';
import { HostSettings } from '../../core/host-settings';
import { Notices, problemOf } from '../../core/notices';
import { JobRunner } from '../../core/workers/job-runner';

/** Brings the library's copies of the host's collections up to date, in a worker that then ends. */
export async function syncCollections(injector: Injector): Promise<void> {
  const host = injector.get(HostSettings);
  if (host.collections().length === 0) return;
  const owner = createEnvironmentInjector([], injector.get(EnvironmentInjector));
  const result = await runInInjectionContext(owner, () => new JobRunner()).run({
    type: 'sync-collections',
    app: document.baseURI,
    addresses: host.collections(),
    rules: host.rules(),
  });
  owner.destroy();
  // The library listens here, in this window and in the others.
  const libraries = new BroadcastChannel('life-workbench-collections');
  libraries.postMessage(null);
  libraries.close();
  const [failure] = result.ok ? result.value : [result.error];
  const leadIn = 'A collection of this site’s is not in the library, or not up to date.';
  if (failure)
    injector.get(Notices).raise({ text: problemOf({ ok: false, error: failure }, leadIn) });
}
