import { explain } from '../../src/life/errors/messages';

/** Counts the checks, and prints each disagreement as it comes. */
export class Tally {
  passed = 0;
  failed = 0;

  /** The check fails if it throws. */
  check(name: string, compare: () => void): void {
    try {
      compare();
      this.passed++;
    } catch (error) {
      this.fail(name, error);
    }
  }

  fail(name: string, error: unknown): void {
    this.failed++;
    console.log(`  FAILED ${name}: ${explain(error)}`);
  }
}
