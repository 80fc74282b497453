import js from '@eslint/js';
import angular from 'angular-eslint';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/testing/**', 'e2e/**'];

/** Imports run one way; see docs/architecture.md. */
const forbidImports = (files, regex, message) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  { ignores: ['dist', '.angular', 'coverage', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['**/*.mjs'],
    languageOptions: { globals: { process: false, console: false, fetch: false, URL: false } },
  },
  {
    files: ['src/app/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: { '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }] },
  },
  {
    files: ['src/app/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  forbidImports(
    ['src/life/**/*.ts'],
    '^(@angular|rxjs|comlink|node:)|/(app|workers|cli)/',
    'life is plain TypeScript, and depends on no other layer.',
  ),
  {
    files: ['src/life/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'self', 'process', 'Buffer'],
    },
  },
  forbidImports(
    ['src/workers/**/*.ts'],
    '^(@angular|node:)|/(app|cli)/',
    'Workers import only life.',
  ),
  forbidImports(
    ['src/cli/**/*.ts'],
    '^@angular|/(app|workers)/',
    'The command line imports only life.',
  ),
  forbidImports(
    ['src/app/**/*.ts'],
    '^node:|/cli/|/workers/(?!protocol/)|/life/(?!rules/|patterns/|common/)',
    'The page imports workers/protocol, and of life only rules, patterns and common.',
  ),
);
