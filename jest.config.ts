import type { Config } from 'jest';
import { createCjsPreset } from 'jest-preset-angular/presets/index.js';

const WORDED_ERRORS = '<rootDir>/src/life/errors/testing/worded-errors.ts';

const config: Config = {
  // Property tests compare with the slow reference engine, and shared machines stall.
  testTimeout: 120_000,
  projects: [
    {
      displayName: 'node',
      roots: ['<rootDir>/src/life', '<rootDir>/src/workers', '<rootDir>/src/cli'],
      setupFilesAfterEnv: [WORDED_ERRORS],
      transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/tsconfig.spec.json' }] },
    },
    {
      ...createCjsPreset(),
      displayName: 'page',
      roots: ['<rootDir>/src/app'],
      setupFilesAfterEnv: ['<rootDir>/src/app/testing/setup.ts', WORDED_ERRORS],
    },
  ],
};

export default config;
