import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { formatCount } from '../../../life/common/integers';
import type { PrintedBoard, Position, WrongGeneration } from '../../../workers/protocol/analysis';

/** Of a larger board, the part around the explained cell is shown. */
const WINDOW = 24;
const MAX_LISTED = 12;

const square = ({ x, y }: Position): string => `M${x} ${y}h1v1h-1z`;
const cross = ({ x, y }: Position): string => `M${x + 0.28} ${y + 0.28}l.44 .44m0-.44l-.44 .44`;
const ring = ({ x, y }: Position): string =>
  `M${x + 0.25} ${y + 0.5}a.25 .25 0 0 0 .5 0a.25 .25 0 0 0-.5 0`;
const placeOf = ({ x, y }: Position): string => `(${x}, ${y})`;
const isAlive = (board: PrintedBoard, { x, y }: Position): boolean =>
  board.cells[y * board.width + x] > 0;

/** The first wrong generation, between the one before it and the right one. */
@Component({
  selector: 'lw-comparison',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './comparison.html',
  styleUrl: './comparison.scss',
})
export class Comparison {
  readonly wrong = input.required<WrongGeneration>();
  protected readonly placeOf = placeOf;
  protected readonly square = square;
  protected readonly keys = [
    { kind: 'extra', path: cross({ x: 0, y: 0 }), label: 'Should be dead' },
    { kind: 'missing', path: ring({ x: 0, y: 0 }), label: 'Should be alive' },
  ];

  protected readonly window = computed(() => {
    const { cell, right } = this.wrong();
    const [width, height] = [right.width, right.height].map((side) => Math.min(side, WINDOW));
    const x = Math.max(0, Math.min(cell.x - WINDOW / 2, right.width - width));
    const y = Math.max(0, Math.min(cell.y - WINDOW / 2, right.height - height));
    const cells = Array.from({ length: width * height }, (_, at) => ({
      x: x + (at % width),
      y: y + Math.floor(at / width),
    }));
    return {
      x,
      y,
      cells,
      grid: cells.map(square).join(''),
      box: `${x - 0.1} ${y - 0.1} ${width + 0.2} ${height + 0.2}`,
      isPart: cells.length < right.cells.length,
    };
  });

  protected readonly figures = computed(() => {
    const { generation, previous, printed, right } = this.wrong();
    const { cells } = this.window();
    const [before, now] = [generation - 1, generation].map(formatCount);
    return [
      { board: previous, caption: `Generation ${before}` },
      { board: printed, caption: `Your generation ${now}` },
      { board: right, caption: `Right generation ${now}` },
    ].map(({ board, caption }) => ({
      caption,
      alive: cells
        .filter((cell) => isAlive(board, cell))
        .map(square)
        .join(''),
      marks: board === printed ? this.marks() : [],
    }));
  });

  private readonly marks = computed(() => {
    const { printed, right } = this.wrong();
    const only = (has: PrintedBoard, lacks: PrintedBoard): Position[] =>
      this.window().cells.filter((cell) => isAlive(has, cell) && !isAlive(lacks, cell));
    return [
      { kind: 'extra', cells: only(printed, right), shape: cross },
      { kind: 'missing', cells: only(right, printed), shape: ring },
    ].map(({ kind, cells, shape }) => ({
      kind,
      squares: cells.map(square).join(''),
      shapes: cells.map(shape).join(''),
    }));
  });

  /** What the pictures show, for those who cannot see them. */
  protected readonly inWords = computed(() => {
    const { wrongCells, right } = this.wrong();
    const listed = wrongCells
      .slice(0, MAX_LISTED)
      .map((cell) => `${placeOf(cell)} should be ${isAlive(right, cell) ? 'alive' : 'dead'}`);
    const more = wrongCells.length - listed.length;
    return `Wrong cells: ${listed.join(', ')}${more ? `, and ${formatCount(more)} more` : ''}.`;
  });
}
