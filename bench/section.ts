import type { Report } from './report';

/** What a section of the benchmark works with. */
export interface Bench {
  /** How many times to measure each thing. The best counts. */
  readonly rounds: number;
  readonly hasGolly: boolean;
  /** The rows that would take the run past ten minutes are wanted too. */
  readonly all?: boolean;
  /** A folder that is deleted afterwards. */
  readonly scratch: string;
  readonly report: Report;
  /** Whether the name filter lets a row of this section run. */
  wants(row: string): boolean;
}

/** A group of rows. Each is a file of its own, and a line in the list in main.ts. */
export interface Section {
  readonly title: string;
  run(bench: Bench): void | Promise<void>;
}
