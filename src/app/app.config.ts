import {
  inject,
  isDevMode,
  provideBrowserGlobalErrorListeners,
  type ApplicationConfig,
} from '@angular/core';
import { provideServiceWorker, SwRegistrationOptions } from '@angular/service-worker';
import { EMBEDDED } from './core/embedded';
import { WORKERS } from './core/workers/workers';
import { FEATURES } from './features';
import { provideShell } from './shell/provide-shell';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideShell(FEATURES),
    provideServiceWorker('ngsw-worker.js'),
    {
      provide: SwRegistrationOptions,
      useFactory: (): SwRegistrationOptions => ({
        enabled: !isDevMode() && !inject(EMBEDDED),
        // It downloads the whole app, which must not compete with the first screen.
        registrationStrategy: 'registerWithDelay:1000',
      }),
    },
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
        storage: () =>
          new Worker(new URL('../workers/storage.worker', import.meta.url), {
            type: 'module',
            name: 'storage',
          }),
      },
    },
  ],
};
