/** Fewer cells than this may still be a long-lived soup and its ash. */
const MIN_POPULATION = 50_000;
/** Twice the time gives twice the cells of a gun or a puffer, and four times those of a breeder. */
const MIN_FACTOR = 2.7;

/** Tells a population that grows with the square of the time, as on the plane it will do for ever. */
export class GrowthWatch {
  private last = Infinity;
  private lastAt = 0;
  private spurts = 0;

  /** It compares the populations each time that the generations have doubled. */
  explodesAt(elapsed: number, population: number): boolean {
    if (elapsed < 2 * this.lastAt) return false;
    this.lastAt = elapsed;
    this.spurts = population >= MIN_FACTOR * this.last ? this.spurts + 1 : 0;
    this.last = population;
    return this.spurts >= 2 && population > MIN_POPULATION;
  }
}
