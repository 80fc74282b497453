import { formatCount } from '../common/integers';
import { LIMITS } from '../common/limits';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import { intersection, type Point, type Rect } from '../patterns/geometry';
import { combine, inside, outside, solid } from '../patterns/operations';
import { translate, type Pattern } from '../patterns/pattern';
import { randomSoup } from '../patterns/soup';
import { transformPattern, transformRect, type Transform } from '../patterns/transform';
import { boardRect } from '../rules/edges';
import type { Soup } from './commands-api';
import type { Board } from './board';
import type { Editor } from './editor';

/** A selection that has been lifted off the cells beneath it. */
interface Lifted {
  readonly area: Rect;
  readonly cells: Pattern;
  readonly beneath: Pattern;
}

export function checkArea({ width, height }: Rect, verb: string): void {
  if (width * height > LIMITS.selectionArea) {
    throw new LifeError(
      `An area of ${formatCount(width)} × ${formatCount(height)} is too large to ${verb}: the limit is 2^26 cells.`,
    );
  }
}

const sameRect = (a: Rect, b: Rect): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** The edits of a selection. */
export class AreaEdits {
  /** Kept between nudges, so that a selection does not pick up the cells that it passes over. */
  private floating?: Lifted & { revision: number };

  constructor(
    private readonly board: Board,
    private readonly editor: Editor,
  ) {}

  erase(area: Rect): void {
    this.editor.edit({ pattern: outside(this.pattern, area) }, area);
  }

  crop(area: Rect): void {
    this.editor.edit({ pattern: inside(this.pattern, area) }, area);
  }

  invert(area: Rect): void {
    checkArea(area, 'invert');
    this.editor.edit({ pattern: combine(this.pattern, solid(this.onBoard(area)), 'toggle') }, area);
  }

  *fill({ area, seed, density }: Soup): Task<void> {
    checkArea(area, 'fill');
    const soup = yield* randomSoup(this.onBoard(area), seed, density);
    const cells = inside(soup, boardRect(this.board.ruleAndEdges.edges));
    this.editor.edit({ pattern: combine(outside(this.pattern, area), cells, 'add') }, area);
  }

  move(area: Rect, by: Point): Rect {
    const { cells, beneath } = this.lift(area);
    const moved = { ...area, x: area.x + by.x, y: area.y + by.y };
    return this.setDown(area, { area: moved, cells: translate(cells, by.x, by.y), beneath });
  }

  /** Turns or flips the selection about its middle. Four turns bring it back to where it was. */
  transform(area: Rect, transform: Transform): Rect {
    const { cells, beneath } = this.lift(area);
    const turned = transformRect(area, transform);
    const x = area.x + area.width / 2n - turned.width / 2n;
    const y = area.y + area.height / 2n - turned.height / 2n;
    const placed = translate(transformPattern(cells, transform), x - turned.x, y - turned.y);
    return this.setDown(area, { area: { ...turned, x, y }, cells: placed, beneath });
  }

  private get pattern(): Pattern {
    return this.board.snapshot().pattern;
  }

  private onBoard(area: Rect): Rect {
    const part = intersection(area, boardRect(this.board.ruleAndEdges.edges));
    if (!part) throw new LifeError('The selection is not on the board.');
    return part;
  }

  private lift(area: Rect): Lifted {
    const { floating } = this;
    if (floating?.revision === this.board.revision && sameRect(floating.area, area))
      return floating;
    return { area, cells: inside(this.pattern, area), beneath: outside(this.pattern, area) };
  }

  private setDown(from: Rect, lifted: Lifted): Rect {
    if (outside(lifted.cells, boardRect(this.board.ruleAndEdges.edges)).root) {
      throw new LifeError('That would push live cells off the board.');
    }
    this.editor.edit({ pattern: combine(lifted.beneath, lifted.cells, 'add') }, from);
    this.floating = { ...lifted, revision: this.board.revision };
    return lifted.area;
  }
}
