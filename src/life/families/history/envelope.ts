import { createEngine } from '../../engines/create-engine';
import type { Engine } from '../../engines/engine';
import { LifeError } from '../../errors/life-error';
import { combine, mapStates } from '../../patterns/operations';
import { EMPTY, type Pattern } from '../../patterns/pattern';
import { rasterisePattern, type Region } from '../../patterns/raster';
import type { Universe } from '../../patterns/universe';
import { withHistory } from '../../rules/notation';

/**
 * The cells that have been alive since a run began. It runs the board again in an engine of its own,
 * from edit to edit, so it is right after any jump or rewind, and the board itself stays as it is.
 */
export class Envelope {
  /** Grows whenever its cells may have changed. */
  revision = 0;
  /** The edits so far, each with the envelope up to it. */
  private passed: { edit: Universe; before: Pattern }[] = [];
  /** What the engine does not hold. */
  private trail = EMPTY;
  private engine?: Engine;
  /** The engine runs a History rule. Under any other, each generation is added by itself. */
  private keepsTrail = false;
  private hasFailed = false;

  /** Works towards a generation, and says whether it has arrived. `edits` start with the run's first board. */
  advance(allEdits: readonly Universe[], generation: bigint, budgetMs: number): boolean {
    const edits = allEdits.filter((edit) => edit.generation <= generation);
    try {
      this.rewind(edits, generation);
      const next = edits[this.passed.length];
      if (this.hasFailed) return true;
      if (!this.runTo(next?.generation ?? generation, budgetMs)) return false;
      if (next) this.begin(next, combine(this.trail, this.engine?.snapshot() ?? EMPTY, 'add'));
      return !next;
    } catch (error) {
      // Out of memory, it stays as it is until the next rewind.
      if (!(error instanceof LifeError)) throw error;
      return (this.hasFailed = true);
    }
  }

  cells(): Pattern {
    const all = combine(this.trail, this.engine?.snapshot() ?? EMPTY, 'add');
    return mapStates(all, (state) => Math.min(1, state));
  }

  rasterise(region: Region, samples: Uint8Array): void {
    this.engine?.rasterise(region, samples);
    rasterisePattern(this.trail, region, samples);
  }

  /** Goes back to the last edit that still holds, if it is ahead of the board. */
  private rewind(edits: readonly Universe[], generation: bigint): void {
    const same = this.passed.findIndex(({ edit }, at) => edit !== edits[at]);
    const count = same < 0 ? this.passed.length : same;
    const isAhead =
      this.engine && this.engine.generation > (edits[count]?.generation ?? generation);
    if (same < 0 && !isAhead) return;
    const [changed] = this.passed.splice(count);
    // A stroke replaces its edit with each cell that it adds.
    if (changed && changed.edit.generation === edits[count]?.generation)
      return this.begin(edits[count], changed.before);
    const last = this.passed.pop();
    this.begin(last?.edit ?? edits[0], last?.before ?? EMPTY);
  }

  private begin(edit: Universe, before: Pattern): void {
    const { rule } = edit;
    this.passed.push({ edit, before });
    this.trail = before;
    this.engine = undefined;
    this.hasFailed = false;
    this.revision++;
    if (rule.states > 2) return void (this.trail = EMPTY);
    this.keepsTrail = rule.kind === 'life-like';
    this.engine = createEngine({
      ...edit,
      rule: rule.kind === 'life-like' ? withHistory(rule) : rule,
    });
  }

  private runTo(target: bigint, budgetMs: number): boolean {
    const { engine } = this;
    if (!engine || engine.generation >= target) return true;
    this.revision++;
    if (this.keepsTrail) return engine.advance(target, budgetMs);
    this.trail = combine(this.trail, engine.snapshot(), 'add');
    return engine.advance(engine.generation + 1n, budgetMs) && engine.generation === target;
  }
}
