/** Fewer cells than this may still be a long-lived soup and its ash. */
const MIN_POPULATION = 50_000;
/** Twice the time gives twice the cells of a gun or a puffer, and four times those of a breeder. */
const MIN_FACTOR = 2.7;

/** Tells a population that grows with the square of the time, as on the plane it will do for ever. */
export class GrowthWatch {
  private last = Infinity;
  private spurts = 0;

  /** Give it the population each time that the generation has doubled. */
  explodesAt(population: number): boolean {
    this.spurts = population >= MIN_FACTOR * this.last ? this.spurts + 1 : 0;
    this.last = population;
    return this.spurts >= 2 && population > MIN_POPULATION;
  }
}
