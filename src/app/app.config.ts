import { provideBrowserGlobalErrorListeners, type ApplicationConfig } from '@angular/core';
import { provideUpdates } from './updates/provide-updates';
import { WORKERS } from './workers';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideUpdates(),
    {
      provide: WORKERS,
      useValue: {
        life: () =>
          new Worker(new URL('../workers/life.worker', import.meta.url), {
            type: 'module',
            name: 'life',
          }),
        painter: () =>
          new Worker(new URL('../workers/painter.worker', import.meta.url), {
            type: 'module',
            name: 'painter',
          }),
        jobs: () =>
          new Worker(new URL('../workers/jobs.worker', import.meta.url), {
            type: 'module',
            name: 'jobs',
          }),
      },
    },
  ],
};
