import {
  inject,
  isDevMode,
  provideAppInitializer,
  type EnvironmentProviders,
  type Provider,
} from '@angular/core';
import { provideServiceWorker, SwRegistrationOptions } from '@angular/service-worker';
import { EMBEDDED } from '../embedded';
import { Updates } from './updates';

/** The service worker, which makes the app work offline, and the offer of new versions. */
export const provideUpdates = (): (Provider | EnvironmentProviders)[] => [
  provideServiceWorker('ngsw-worker.js'),
  {
    provide: SwRegistrationOptions,
    useFactory: (): SwRegistrationOptions => ({
      enabled: !isDevMode() && !inject(EMBEDDED),
      // It downloads the whole app, which must not compete with the first screen.
      registrationStrategy: 'registerWithDelay:1000',
    }),
  },
  provideAppInitializer(() => inject(Updates).watch()),
];
