import { inject, Injector, runInInjectionContext } from '@angular/core';
import { EMBEDDED } from '../../core/embedded';
import { LOAD_FAILED, Notices } from '../../core/notices';

/** Only an embed fetches this feature's code. Its first picture waits for that. */
export async function embed(): Promise<void> {
  if (!inject(EMBEDDED)) return;
  const injector = inject(Injector);
  await import('./start-embed').then(
    ({ startEmbed }) => runInInjectionContext(injector, startEmbed),
    () => injector.get(Notices).raise({ text: LOAD_FAILED }),
  );
}
