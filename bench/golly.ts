import { spawnSync } from 'node:child_process';
import type { Measurement } from './trial';

export type Algorithm = 'QuickLife' | 'HashLife' | 'Generations';

export interface GollyJob {
  readonly file: string;
  readonly algorithm: Algorithm;
  /** Counted on from the file's own generation. */
  readonly generations: bigint;
  /** Takes the place of the file's rule. */
  readonly rule?: string;
  /** HashLife's memory, in megabytes. Without it, bgolly takes its own default. */
  readonly megabytes?: number;
}

const TIME_LIMIT_MS = 600_000;
const GNU_TIME = ['/usr/bin/time', '-f', 'used %U %S %M'];

let gnuTimeWorks: boolean | undefined;

/** Without GNU time, bgolly is timed by the clock on the wall, and its memory is unknown. */
export function hasGnuTime(): boolean {
  return (gnuTimeWorks ??= spawnSync(GNU_TIME[0], [...GNU_TIME.slice(1), 'true']).status === 0);
}

/** One whole run of bgolly, with the last generation that it printed. */
export function timeBgolly(options: readonly string[]): Measurement & { generation: bigint } {
  const [program, ...args] = [...(hasGnuTime() ? GNU_TIME : []), 'bgolly', ...options];
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(program, args, {
    encoding: 'utf8',
    timeout: TIME_LIMIT_MS,
    maxBuffer: 2 ** 28,
  });
  const wallMs = performance.now() - start;
  const last = [...stdout.matchAll(/^([\d,]+): ([\d,]+)$/gm)].at(-1);
  if (status !== 0 || !last) {
    throw new Error(`bgolly ${options.join(' ')} failed: ${(stdout + stderr).trim().slice(-300)}`);
  }
  const [generation, population] = last.slice(1).map((count) => BigInt(count.replaceAll(',', '')));
  const used = /^used (\S+) (\S+) (\d+)$/m.exec(stderr)?.slice(1).map(Number);
  return {
    generation,
    population,
    cpuMs: used ? 1000 * (used[0] + used[1]) : wallMs,
    peakBytes: used ? 1024 * used[2] : null,
  };
}

/**
 * Runs bgolly for no generations, and then for all of them in one step, so that it counts the
 * population only at the ends. `loadMs` is the time of the first run, and `cpuMs` of the second.
 */
export function measureGolly(job: GollyJob): Measurement & { loadMs: number } {
  const options = [
    ...['-a', job.algorithm],
    ...(job.rule ? ['-r', job.rule] : []),
    ...(job.megabytes ? ['-M', `${job.megabytes}`] : []),
  ];
  const none = timeBgolly([...options, '-m', '0', job.file]);
  const target = none.generation + job.generations;
  const all = timeBgolly([...options, '-m', `${target}`, '-i', `${job.generations}`, job.file]);
  if (all.generation !== target) {
    throw new Error(`bgolly stopped at generation ${all.generation}, and not at ${target}.`);
  }
  return { ...all, loadMs: none.cpuMs };
}
