import type { Gate, Operation } from './logic';

/** One bit for each case that a circuit must get right. */
export type TruthTable = Int32Array;

/** A gate. Wires are numbered: first the inputs, then each gate's result. */
export interface Step {
  readonly operation: Operation;
  readonly a: number;
  readonly b: number;
}

export interface Circuit {
  readonly steps: readonly Step[];
  /** The wire with the result, or null if that is always 0. */
  readonly output: number | null;
}

export function combineTables(operation: Operation, a: TruthTable, b: TruthTable): TruthTable {
  const result = new Int32Array(a.length);
  for (let at = 0; at < a.length; at++) {
    if (operation === 'and') result[at] = a[at] & b[at];
    else if (operation === 'andNot') result[at] = a[at] & ~b[at];
    else if (operation === 'or') result[at] = a[at] | b[at];
    else result[at] = a[at] ^ b[at];
  }
  return result;
}

/** A circuit under construction, which knows what each of its wires computes. */
export class Network {
  constructor(
    readonly tables: TruthTable[],
    readonly steps: Step[] = [],
  ) {}

  readonly gate: Gate<number> = (operation, a, b) => {
    this.steps.push({ operation, a, b });
    return this.tables.push(combineTables(operation, this.tables[a], this.tables[b])) - 1;
  };

  /** The circuit for one wire, without the gates that it does not need. */
  extract(output: number): Circuit {
    const inputs = this.tables.length - this.steps.length;
    const steps: Step[] = [];
    const renumbered: number[] = [];
    // Depth first, so that few results wait in registers at a time.
    const keep = (wire: number): number => {
      if (wire < inputs) return wire;
      const { operation, a, b } = this.steps[wire - inputs];
      return (renumbered[wire] ??= inputs + steps.push({ operation, a: keep(a), b: keep(b) }) - 1);
    };
    return { output: keep(output), steps };
  }
}
