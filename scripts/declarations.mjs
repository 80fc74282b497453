// Writes the library's declarations as one file, to the path that the argument names.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { readJson, ROOT } from './project.mjs';

const CHECKED_IN = join(ROOT, readJson('package.json').types);
const HEADER = '// Written by "npm run declarations" from src/api. Do not edit.\n';

/** @param {string} name */
const sourceOf = (name) => readFileSync(join(ROOT, 'src/api', `${name}.ts`), 'utf8');

/** @param {string} name a file in src/api */
function declarationsOf(name) {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(sourceOf(name), {
    compilerOptions: { target: ts.ScriptTarget.ES2022, stripInternal: true },
    reportDiagnostics: true,
  });
  for (const { messageText } of diagnostics) {
    throw new Error(`${name}.ts: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
  }
  // In one file the imports are needless. An internal type that leaks is then left undefined.
  const file = ts.createSourceFile(`${name}.d.ts`, outputText, ts.ScriptTarget.ES2022);
  return file.statements
    .filter((each) => !ts.isImportDeclaration(each) && !ts.isExportDeclaration(each))
    .map((each) => each.getFullText(file).trim());
}

const modules = ts.preProcessFile(sourceOf('index')).importedFiles.map((each) => each.fileName);
const text = [HEADER, ...modules.flatMap(declarationsOf)].join('\n\n');
const style = { ...(await resolveConfig(CHECKED_IN)), filepath: CHECKED_IN };
writeFileSync(process.argv[2] ?? CHECKED_IN, await format(text, style));
