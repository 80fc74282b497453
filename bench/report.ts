export type Target = { readonly atLeast: number } | { readonly atMost: number };

const NAME_WIDTH = 58;

export const formatMs = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0)} ms`;
export const formatMegabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(0)} MB`;

/** Prints figures beside their targets, and remembers what went wrong. */
export class Report {
  readonly missed: string[] = [];
  readonly faults: string[] = [];
  private title = '';

  /** The title waits for the first line under it, as the filter may leave none. */
  section(title: string): void {
    this.title = title;
  }

  note(text: string): void {
    if (this.title) console.log(`\n${this.title}`);
    this.title = '';
    console.log(`  ${text}`);
  }

  /** `unit` follows the number as it stands, as in `×` or ` ms`. */
  figure(name: string, value: number, unit: string, target?: Target): void {
    let verdict = '';
    if (target) {
      const [holds, wanted] =
        'atLeast' in target
          ? [value >= target.atLeast, `at least ${target.atLeast}`]
          : [value <= target.atMost, `at most ${target.atMost}`];
      verdict = `target ${wanted}${unit}: ${holds ? 'met' : 'MISSED'}`;
      if (!holds) this.missed.push(name);
    }
    const shown = `${value.toFixed(value < 100 ? 2 : 0)}${unit}`;
    this.note(`${name.padEnd(NAME_WIDTH)} ${shown.padStart(10)}   ${verdict}`.trimEnd());
  }

  /** A wrong result, which makes any time meaningless. */
  fault(text: string): void {
    this.faults.push(text);
    this.note(`WRONG: ${text}`);
  }
}
