import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Bundles the real program into a temporary folder for the specs of one file, and runs it there. */
export function useCommandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'life-cli-'));
  const program = join(folder, 'life-workbench.mjs');
  beforeAll(() => {
    buildSync({
      entryPoints: [join(__dirname, '../main.ts')],
      outfile: program,
      bundle: true,
      platform: 'node',
      format: 'esm',
      banner: {
        js: "import{createRequire as make}from'node:module';const require=make(import.meta.url);",
      },
    });
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  const execute = (args: string[], input: string | Uint8Array = '') => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
      cwd: folder,
      input,
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  };
  return { folder, program, execute };
}
