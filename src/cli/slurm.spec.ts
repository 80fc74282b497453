import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { useCommandLine } from './testing/command-line';
import { hasSlurm, startSlurm } from './testing/slurm';

const SCRIPT = join(__dirname, '../../slurm/search-array.sh');

const { folder, program, execute } = useCommandLine();
const withSlurm = process.env['CI'] || hasSlurm() ? it : it.skip;

withSlurm("resumes and merges a job array on Slurm, to a single run's result", async () => {
  const options = ['--prefix', 'two words ', '--symmetry', 'C2_4'];
  const shards = join(folder, 'my shards');
  // As if an earlier attempt had run out of time in the second task.
  mkdirSync(shards);
  const begun = ['--from', '200', '--soups', '50', '--output', join(shards, 'shard-1.json')];
  expect(execute(['search', ...options, ...begun]).status).toBe(0);

  const slurm = await startSlurm();
  try {
    const env = { ...slurm.env, LIFE_WORKBENCH: program, SBATCH_WAIT: '1' };
    await promisify(execFile)(SCRIPT, [shards, '3', '200', ...options], { env, timeout: 90_000 });
  } finally {
    await slurm.stop();
  }
  const total = readFileSync(join(shards, 'total.json'), 'utf8');
  expect(JSON.parse(total).soups).toBe(600);
  expect(total).toBe(execute(['search', ...options, '--soups', '600', '--json']).stdout);
});
