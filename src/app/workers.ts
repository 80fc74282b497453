import { InjectionToken } from '@angular/core';
import type { Endpoint } from 'comlink';

export type WorkerHandle = Endpoint & { terminate(): void };

/** Starts the workers. A token, because specs cannot import a file that has `import.meta`. */
export const WORKERS = new InjectionToken<Record<'life' | 'painter' | 'jobs', () => WorkerHandle>>(
  'workers',
);
