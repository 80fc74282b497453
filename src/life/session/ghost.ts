import { formatCount } from '../common/integers';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import { createEngine } from '../engines/create-engine';
import { advanceTo } from '../engines/engine';
import { centreOf, type Point } from '../patterns/geometry';
import { combine, highestState, inside, outside } from '../patterns/operations';
import { boundsOf, populationOf, translate, type Pattern } from '../patterns/pattern';
import { transformPattern, type Transform } from '../patterns/transform';
import type { PatternInfo, Universe } from '../patterns/universe';
import { boardRect, UNBOUNDED } from '../rules/edges';
import type { RuleAndEdges } from '../rules/rulestring';
import type { PasteMode } from './commands-api';

/** The pattern with the middle of its bounding box at (0, 0). */
export function centred(pattern: Pattern): Pattern {
  const bounds = boundsOf(pattern);
  const middle = bounds && centreOf(bounds);
  return middle ? translate(pattern, -middle.x, -middle.y) : pattern;
}

/** A pattern on its way to being pasted. (0, 0) is the cell under the pointer. */
export class Ghost {
  /** Changes with the ghost's cells, so that a frame can tell. */
  cells: Pattern;
  private first: Pattern;
  private phase = 0n;

  constructor(
    readonly source: Universe,
    readonly info: PatternInfo,
  ) {
    if (!source.pattern.root) throw new LifeError('There are no live cells to paste.');
    this.cells = this.first = centred(source.pattern);
  }

  transform(transform: Transform): void {
    this.first = transformPattern(this.first, transform);
    this.cells = transformPattern(this.cells, transform);
  }

  /** Shows the next or the previous generation of the pasted cells, run alone under the board's rule. */
  *step(by: 1 | -1, { rule }: RuleAndEdges): Task<void> {
    const phase = this.phase + BigInt(by);
    if (phase < 0n) return;
    this.checkStates({ rule });
    const [pattern, generation] = by > 0 ? [this.cells, this.phase] : [this.first, 0n];
    const engine = createEngine({ rule, edges: UNBOUNDED, pattern, generation });
    yield* advanceTo(engine, phase);
    [this.cells, this.phase] = [engine.snapshot(), phase];
  }

  placedOn(board: Universe, at: Point, mode: PasteMode): { pattern: Pattern; warnings: string[] } {
    this.checkStates(board);
    const whole = translate(this.cells, at.x, at.y);
    const cells = inside(whole, boardRect(board.edges));
    const bounds = boundsOf(whole);
    if (!bounds || !cells.root)
      throw new LifeError('No cell of the pattern would be on the board.');
    const lost = populationOf(whole) - populationOf(cells);
    const beneath = mode === 'replace' ? outside(board.pattern, bounds) : board.pattern;
    return {
      pattern: combine(beneath, cells, mode === 'toggle' ? 'toggle' : 'add'),
      warnings: lost ? [`Cells beyond the edge were left out: ${formatCount(lost)}.`] : [],
    };
  }

  checkStates({ rule }: Pick<RuleAndEdges, 'rule'>): void {
    if (highestState(this.cells) >= rule.states) {
      throw new LifeError(
        `The pattern has cell states that the rule ${rule.name} lacks. Open it instead.`,
      );
    }
  }
}
