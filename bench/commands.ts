import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { GOLLY_FOLDER, type Algorithm } from './crosscheck/bgolly';
import { CLI } from '../scripts/project.mjs';

/** One whole command, from its start to its exit. */
export interface Run {
  readonly wallMs: number;
  /** User and system time of all threads, and the most memory. Null without GNU time. */
  readonly used: { readonly cpuMs: number; readonly peakBytes: number } | null;
  readonly generation: bigint;
  readonly population: bigint;
}

export const RULES = join(GOLLY_FOLDER, 'Rules');
const TIME_LIMIT_MS = 600_000;
const GNU_TIME = ['/usr/bin/time', '-f', 'used %U %S %M'];

let gnuTimeWorks: boolean | undefined;

export function hasGnuTime(): boolean {
  return (gnuTimeWorks ??= spawnSync(GNU_TIME[0], [...GNU_TIME.slice(1), 'true']).status === 0);
}

export function time(
  command: readonly string[],
): Pick<Run, 'wallMs' | 'used'> & { stdout: string } {
  const [program, ...args] = [...(hasGnuTime() ? GNU_TIME : []), ...command];
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, {
    encoding: 'utf8',
    timeout: TIME_LIMIT_MS,
    maxBuffer: 2 ** 28,
  });
  const wallMs = performance.now() - start;
  if (status !== 0) {
    throw new Error(`${command.join(' ')} failed: ${(stdout + stderr).trim().slice(-300)}`);
  }
  const [user, system, kilobytes] =
    /^used (\S+) (\S+) (\d+)$/m.exec(stderr)?.slice(1).map(Number) ?? [];
  const used = kilobytes ? { cpuMs: 1000 * (user + system), peakBytes: 1024 * kilobytes } : null;
  return { wallMs, used, stdout };
}

export function runOurs(file: string, generations: bigint, ...options: string[]): Run {
  const command = ['run', file, '--generations', `${generations}`, '--json', ...options];
  const { stdout, ...run } = time([process.execPath, CLI, ...command]);
  const { generation, population } = JSON.parse(stdout);
  return { ...run, generation: BigInt(generation), population: BigInt(population) };
}

/** In one step, so that bgolly counts the population only at the ends. `start` is the file's generation. */
export function runGolly(file: string, algorithm: Algorithm, generations: bigint, start = 0n): Run {
  // HashLife gets as much memory as our engine has.
  const memory = /HashLife|RuleLoader|JvN/.test(algorithm) ? ['-M', '1024'] : [];
  const steps = ['-m', `${start + generations}`, '-i', `${generations}`];
  const { stdout, ...run } = time([
    'bgolly',
    '-a',
    algorithm,
    ...memory,
    '-s',
    `${RULES}/`,
    ...steps,
    file,
  ]);
  const last = [...stdout.matchAll(/^([\d,]+): ([\d,]+)$/gm)].at(-1) ?? ['', '-1', '-1'];
  const [generation, population] = last.slice(1).map((count) => BigInt(count.replaceAll(',', '')));
  return { ...run, generation, population };
}
