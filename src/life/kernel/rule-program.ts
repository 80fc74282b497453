import type { Task } from '../common/task';
import { storedTables, type LifeLikeRule } from '../rules/rule';
import { Assembler, type Program } from './assembler';
import { improveCircuit } from './circuit';
import type { RuleLogic } from './rule-logic';
import { transposeTable } from './transpose';

/** The search for a small circuit takes up to a tenth of a second, and saves a tenth of a step at best. */
const REPAID_AFTER_MS = 500;

/** The tables that a kernel applies: one, or one for each parity where they differ. */
export function kernelTables(rule: LifeLikeRule, transposed = false): Uint8Array[] {
  const upright = [...new Set(storedTables(rule))];
  return transposed ? upright.map(transposeTable) : upright;
}

/** An engine's code for one rule. It starts on a quick circuit, and gets a better one in a long run. */
export class RuleProgram {
  /** An engine changes over when it sees that this is another one. */
  current: Program;
  private ranMs = 0;
  private search?: Task<void>;

  constructor(
    readonly logic: Pick<RuleLogic, 'tables' | 'constants'>,
    private readonly write: (assembler: Assembler) => void,
  ) {
    this.current = this.assemble();
    this.search = this.improve();
  }

  /** Counts time spent running. Once that is enough, it searches for as long, up to `maxMs`. */
  ran(ms: number, maxMs: number): void {
    if (!this.search || (this.ranMs += ms) < REPAID_AFTER_MS) return;
    const deadline = performance.now() + Math.min(ms, maxMs);
    while (this.search && performance.now() < deadline) {
      if (this.search.next().done) this.search = undefined;
    }
  }

  private *improve(): Task<void> {
    let isBetter = false;
    for (const table of this.logic.tables) isBetter = (yield* improveCircuit(table)) || isBetter;
    if (isBetter) this.current = this.assemble();
  }

  private assemble(): Program {
    const assembler = new Assembler();
    this.write(assembler);
    return assembler.finish();
  }
}
