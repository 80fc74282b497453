import type { Config } from 'jest';
import { createCjsPreset } from 'jest-preset-angular/presets/index.js';

const config: Config = {
  // Property tests compare with the slow reference engine, and shared machines stall.
  testTimeout: 120_000,
  projects: [
    {
      displayName: 'node',
      roots: ['<rootDir>/src/life', '<rootDir>/src/workers', '<rootDir>/src/cli'],
      transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/tsconfig.spec.json' }] },
    },
    {
      ...createCjsPreset(),
      displayName: 'page',
      roots: ['<rootDir>/src/app'],
      setupFilesAfterEnv: ['<rootDir>/src/app/testing/setup.ts'],
    },
  ],
};

export default config;
