import { formatCount } from '../common/integers';
import type { Task } from '../common/task';
import { LifeError } from '../errors/life-error';
import { readNotes, type Label } from '../notes/notes';
import { centreOf, type Point } from '../patterns/geometry';
import { combineInSlices, highestState, inside, outside } from '../patterns/operations';
import { boundsOf, populationOf, translate, type Pattern } from '../patterns/pattern';
import type { Transform } from '../patterns/transform';
import type { PatternInfo, Universe } from '../patterns/universe';
import { boardRect } from '../rules/edges';
import type { RuleAndEdges } from '../rules/rulestring';
import type { Timing } from './selection';
import { transformPointUnder, transformUnder } from './symmetry';
import type { PasteMode } from './api';

/** The pattern with the middle of its bounding box at (0, 0). */
export function centred(pattern: Pattern): Pattern {
  const bounds = boundsOf(pattern);
  const middle = bounds && centreOf(bounds);
  return middle ? translate(pattern, -middle.x, -middle.y) : pattern;
}

const moved = (labels: readonly Label[], by: Point): Label[] =>
  labels.map((label) => ({ ...label, x: label.x + by.x, y: label.y + by.y }));

/** A pattern on its way to being pasted. (0, 0) is the cell under the pointer. */
export class Ghost {
  /** Changes with the ghost's cells, so that a frame can tell. */
  cells: Pattern;
  timing: Timing;
  private labels: readonly Label[];

  constructor(
    readonly source: Universe,
    readonly info: PatternInfo,
    cells = source.pattern,
  ) {
    if (!cells.root) throw new LifeError('no-cells', { verb: 'paste' });
    this.cells = centred(cells);
    this.timing = { first: this.cells, generations: 0n };
    const by = { x: this.cells.x - cells.x, y: this.cells.y - cells.y };
    this.labels = moved(readNotes(info).labels, by);
  }

  transform(transform: Transform, { rule }: RuleAndEdges): void {
    this.cells = transformUnder(rule, this.cells, transform);
    this.timing = { ...this.timing, first: transformUnder(rule, this.timing.first, transform) };
    this.labels = this.labels.map((label) => ({
      ...label,
      ...transformPointUnder(rule, label, transform),
    }));
  }

  labelsAt(at: Point): Label[] {
    return moved(this.labels, at);
  }

  *placedOn(
    board: Universe,
    at: Point,
    mode: PasteMode,
  ): Task<{ pattern: Pattern; warnings: string[] }> {
    this.checkStates(board);
    const whole = translate(this.cells, at.x, at.y);
    const cells = inside(whole, boardRect(board.edges));
    const bounds = boundsOf(whole);
    if (!bounds || !cells.root) throw new LifeError('paste-off-board');
    const lost = populationOf(whole) - populationOf(cells);
    const beneath = mode === 'replace' ? outside(board.pattern, bounds) : board.pattern;
    return {
      pattern: yield* combineInSlices(beneath, cells, mode === 'toggle' ? 'toggle' : 'add'),
      warnings: lost ? [`Cells beyond the edge were left out: ${formatCount(lost)}.`] : [],
    };
  }

  checkStates({ rule }: Pick<RuleAndEdges, 'rule'>): void {
    if (highestState(this.cells) >= rule.states) {
      throw new LifeError('paste-states', { rule: rule.name });
    }
  }
}
