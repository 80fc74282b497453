import type { Config } from 'jest';
import { createCjsPreset } from 'jest-preset-angular/presets/index.js';

const WORDED_ERRORS = '<rootDir>/src/life/errors/testing/worded-errors.ts';
const FAMILIES = '<rootDir>/src/life/families/families.ts';

/** These packages have only ES modules, which Jest must transform. Specs use the browser build. */
const BYTES = {
  moduleNameMapper: {
    '^@exodus/bytes/encoding-browser.js$':
      '<rootDir>/node_modules/@exodus/bytes/encoding-browser.browser.js',
  },
  transformIgnorePatterns: [
    'node_modules/(?!@exodus/bytes/|@noble/hashes/|gifenc/|fast-png/|iobuffer/|.*\\.mjs$|@angular/common/locales/.*\\.js$)',
  ],
};

const config: Config = {
  // Property tests compare with the slow reference engine, and shared machines stall.
  testTimeout: 120_000,
  maxWorkers: '100%',
  projects: [
    {
      ...BYTES,
      displayName: 'node',
      roots: [
        '<rootDir>/src/life',
        '<rootDir>/src/workers',
        '<rootDir>/src/api',
        '<rootDir>/src/cli',
      ],
      setupFilesAfterEnv: [WORDED_ERRORS, FAMILIES],
      transform: { '\\.[jt]s$': ['ts-jest', { tsconfig: '<rootDir>/tsconfig.spec.json' }] },
    },
    {
      ...createCjsPreset(),
      ...BYTES,
      displayName: 'page',
      moduleNameMapper: {
        ...BYTES.moduleNameMapper,
        '^@angular/material/icon$': '<rootDir>/src/app/ui/icon.ts',
        '^@symbols/': '<rootDir>/src/app/testing/icon.ts',
      },
      roots: ['<rootDir>/src/app'],
      setupFilesAfterEnv: ['<rootDir>/src/app/testing/setup.ts', WORDED_ERRORS, FAMILIES],
    },
  ],
};

export default config;
