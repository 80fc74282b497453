import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '../../..');

/** Builds the library into a temporary project's node_modules, for the specs of one file. */
export function useInstalledLibrary() {
  const folder = mkdtempSync(join(tmpdir(), 'life-api-'));
  const installed = join(folder, 'node_modules/life-workbench');
  beforeAll(() => {
    const build = [join(ROOT, 'scripts/build-api.mjs'), join(installed, 'dist/api')];
    execFileSync(process.execPath, build);
    cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
    cpSync(join(ROOT, 'examples'), folder, { recursive: true });
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  /** What a program prints. It must end by itself, with success. */
  const runFile = (file: string): string => {
    const options = { cwd: folder, encoding: 'utf8', timeout: 100_000 } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [file], options);
    if (status !== 0) throw new Error(`${file} ended with ${status}: ${stderr}`);
    return stdout;
  };
  /** The JSON that a program prints. */
  const runCode = (code: string) => {
    writeFileSync(join(folder, 'program.mjs'), code);
    return JSON.parse(runFile('program.mjs'));
  };
  return { folder, runFile, runCode };
}
