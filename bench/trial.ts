import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { finish } from '../src/life/common/task';
import { createEngine } from '../src/life/engines/create-engine';
import { advanceTo, type EngineChoice } from '../src/life/engines/engine';
import { readPattern } from '../src/life/formats/read';

export interface Measurement {
  /** User and system time, of all threads. */
  readonly cpuMs: number;
  /** Of the whole process, or null if that is unknown. */
  readonly peakBytes: number | null;
  readonly population: bigint;
}

export interface OurJob {
  readonly file: string;
  /** Counted on from the file's own generation. */
  readonly generations: bigint;
  readonly engine?: EngineChoice;
  /** Takes the place of the file's rule and edges. */
  readonly rule?: string;
}

export interface OurMeasurement extends Measurement {
  readonly engineBytes: number;
}

/** The argument that makes the benchmark's own program run one trial. */
export const TRIAL_FLAG = '--trial';

const TIME_LIMIT_MS = 600_000;
/** Long enough for the compiler's threads to finish what loading gave them. */
const SETTLE_MS = 100;

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs a job in a new process, so that it starts as cold as bgolly does. Loading is not timed. */
export function measureOurs(job: OurJob): OurMeasurement {
  const order = JSON.stringify({ ...job, generations: `${job.generations}` });
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [process.argv[1], TRIAL_FLAG, order],
    { encoding: 'utf8', timeout: TIME_LIMIT_MS },
  );
  if (status !== 0) throw new Error(`The trial ${order} failed: ${stderr.trim()}`);
  const result = JSON.parse(stdout);
  return { ...result, population: BigInt(result.population) };
}

/** The other end of `measureOurs`. It runs in slices, as the command line and the page do. */
export async function runTrial(order: string): Promise<void> {
  const { file, generations, engine: choice, rule } = JSON.parse(order);
  const { universe } = finish(readPattern(readFileSync(file), { rule }));
  const engine = createEngine(universe, { choice });
  await pause(SETTLE_MS);
  const start = cpuMs();
  finish(advanceTo(engine, universe.generation + BigInt(generations)));
  const population = `${engine.population()}`;
  const result = {
    cpuMs: cpuMs() - start,
    peakBytes: 1024 * process.resourceUsage().maxRSS,
    population,
    engineBytes: engine.memoryBytes(),
  };
  console.log(JSON.stringify(result));
}
