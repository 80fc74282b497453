import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Builds the real program into a temporary folder for the specs of one file, and runs it there. */
export function useCommandLine() {
  const folder = mkdtempSync(join(tmpdir(), 'life-cli-'));
  const built = join(folder, 'built');
  const program = join(built, 'life-workbench.cjs');
  beforeAll(() => {
    execFileSync(process.execPath, [join(__dirname, '../../../scripts/build-cli.mjs'), built]);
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
