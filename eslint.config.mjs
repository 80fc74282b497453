import js from '@eslint/js';
import angular from 'angular-eslint';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig } from 'eslint/config';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.spec.ts', '**/testing/**', 'e2e/**'];

/** Imports run one way; see docs/architecture.md. */
const forbidImports = (files, regex, message) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

/** The page's layers. Each imports only from those after it, and no feature from another. */
const LAYERS = ['shell', 'features', 'board', 'core', 'ui'].map((layer) => `src/app/${layer}`);
const ZONES = [
  ...LAYERS.slice(1).map((target, at) => ({ target, from: LAYERS.slice(0, at + 1) })),
  { target: 'src/app', from: 'src/workers', except: ['./protocol'] },
  { target: 'src/app/shell', from: ['src/app/features', 'src/app/features.ts'] },
  ...readdirSync('src/app/features').map((feature) => ({
    target: `src/app/features/${feature}`,
    from: 'src/app/features',
    except: [`./${feature}`],
  })),
];

/** The parts of `src/life` that need no engine, as the starts of their paths. */
const LIFE_FOR_THE_PAGE = [
  '(common|errors|glossary|host|patterns|rules|view)/',
  'analysis/(results|common-names|check/report/)',
  'lessons/(lesson|progress|shipped/|text|words)',
  'library/(listing|search|setups)',
  'search/(ranges|read-report|report|symmetries|tally)',
  'storage/(id|put-board)',
  'sweep/(plan|report)',
];

export default defineConfig(
  { ignores: ['dist', '.angular', 'coverage', 'test-results', 'src/api/life-workbench.d.mts'] },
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
    languageOptions: {
      globals: { process: false, console: false, fetch: false, URL: false, AbortSignal: false },
    },
  },
  {
    files: ['src/app/**/*.ts'],
    extends: [angular.configs.tsRecommended],
    processor: angular.processInlineTemplates,
    rules: { '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: TESTS,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones: ZONES }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]',
          message: 'Declare one variable to a statement.',
        },
      ],
    },
  },
  {
    files: ['src/app/**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  forbidImports(
    ['src/life/**/*.ts'],
    '^(@angular|rxjs|comlink|node:)|/(api|app|workers|cli)/',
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
  {
    files: ['src/workers/protocol/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExportNamedDeclaration[exportKind=value], ExportAllDeclaration[exportKind=value]',
          message: 'The protocol holds types alone.',
        },
      ],
    },
  },
  forbidImports(
    ['src/api/node/*.ts'],
    '^@angular|/(app|workers|cli)/',
    'The library imports only life.',
  ),
  forbidImports(
    ['src/api/*.ts', 'src/api/jobs/*.ts'],
    '^(@angular|node:)|/(app|workers|cli|node)/',
    'The library imports only life, and Node only in its folder for that.',
  ),
  forbidImports(
    ['src/cli/**/*.ts'],
    '^@angular|/(app|workers)/',
    'The command line imports only the library and life.',
  ),
  forbidImports(
    ['src/app/**/*.ts'],
    `^node:|/cli/|/life/(?!${LIFE_FOR_THE_PAGE.join('|')})`,
    'Of life, the page imports only what needs no engine.',
  ),
);
