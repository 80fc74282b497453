import { InjectionToken } from '@angular/core';
import type { StartWorker } from './supervisor';

/** Starts the workers. A token, because specs cannot import a file that has `import.meta`. */
export const WORKERS = new InjectionToken<
  Record<'life' | 'painter' | 'jobs' | 'storage', StartWorker>
>('workers');
