/** Most ash has a period that divides this, so its population is the same at every such stride. */
const STRIDE = 60;
/** Up to here the checkpoints are close together, and a proof is tried only if the population is steady. */
const EARLY = 8192;
/** The search for periods at one checkpoint, in cells stepped. */
const WORK = { least: 10_000, last: 100_000, perGeneration: 400 };

interface Sample {
  readonly elapsed: number;
  readonly population: number;
}

/**
 * Says when to look at a run, and when to try to prove that it has settled. A failed proof costs far
 * more than the run, so only the last gets all the work it may need. That decides how soon the answer
 * comes, and not what it is.
 */
export class Checkpoints {
  /** In generations from the start. */
  readonly times: readonly number[];
  private readonly samples: Sample[] = [];
  private triedAt = 0;

  constructor(
    private readonly limit: number,
    private readonly maxWork: number,
  ) {
    const early: number[] = [];
    for (let time = 0; time < Math.min(limit, EARLY); time += STRIDE * (1 + (time >> 10))) {
      early.push(time);
    }
    const late = [limit];
    while (late[0] >= 2 * EARLY) late.unshift(Math.floor(late[0] / 2));
    this.times = [...early, ...late];
  }

  /** Takes the population at the next checkpoint. Gives the work to spend on a proof there, or 0. */
  workAt(elapsed: number, population: number): number {
    const { samples } = this;
    // While the population reaches new highs, a search for long periods would find nothing.
    const isRising =
      elapsed > 0 &&
      samples.every((then) => 2 * then.elapsed > elapsed || 1.2 * then.population < population);
    samples.push({ elapsed, population });
    const most = isRising ? 0 : Math.min(WORK.perGeneration * elapsed, this.maxWork);
    if (elapsed === this.limit) return WORK.last + most;
    const isSteady = samples.length - this.firstSteady() >= 3;
    const isWorthIt = elapsed < EARLY ? isSteady && elapsed > 1.5 * this.triedAt : !isRising;
    if (!isWorthIt) return 0;
    this.triedAt = elapsed;
    return WORK.least + Math.min(most, elapsed * (population / 512 + elapsed / 4096));
  }

  /** The checkpoints before and after the population's last change. It probably settled between them. */
  lastChange(): number[] {
    const first = this.firstSteady();
    return this.samples.slice(Math.max(0, first - 1), first + 1).map(({ elapsed }) => elapsed);
  }

  /** The population has gained half as much again at each of the last two late checkpoints. */
  hasKeptGrowing(): boolean {
    const late = this.samples.filter(({ elapsed }) => elapsed >= EARLY).slice(-3);
    const [first, second, third] = late.map(({ population }) => population);
    return second > 1.5 * first && third > 1.5 * second;
  }

  private firstSteady(): number {
    const { samples } = this;
    let first = samples.length - 1;
    while (samples[first - 1]?.population === samples[first].population) first--;
    return first;
  }
}
