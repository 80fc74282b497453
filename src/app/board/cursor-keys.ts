import { inject, Injectable } from '@angular/core';
import { clamp } from '../../life/common/integers';
import { spanning, type Point, type Rect } from '../../life/patterns/geometry';
import { boardRect } from '../../life/rules/edges';
import { Editing } from '../editing/editing';
import { SimulationService } from '../simulation/simulation-service';
import { CameraStore } from './camera-store';
import { Pointing } from './pointing';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1n, y: 0n },
  ArrowRight: { x: 1n, y: 0n },
  ArrowUp: { x: 0n, y: -1n },
  ArrowDown: { x: 0n, y: 1n },
};
const LONG_STEP = 10n;
/** The share of the view that an arrow key pans by, with the pan tool. */
const PAN_SHARE = 0.1;

/** The corner of a selection across from the cursor, or the cursor if it is not in a corner. */
function oppositeCorner(area: Rect | null, cursor: Point): Point {
  const across = (at: bigint, first: bigint, cells: bigint): bigint | null =>
    at === first ? first + cells - 1n : at === first + cells - 1n ? first : null;
  const x = area && across(cursor.x, area.x, area.width);
  const y = area && across(cursor.y, area.y, area.height);
  return x === null || y === null ? cursor : { x, y };
}

/** The board by keyboard: a cell cursor that toggles, selects, nudges and places. */
@Injectable({ providedIn: 'root' })
export class CursorKeys {
  private readonly simulation = inject(SimulationService);
  private readonly editing = inject(Editing);
  private readonly pointing = inject(Pointing);
  private readonly camera = inject(CameraStore);

  /** What a key does on the board, if anything. */
  actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined {
    const arrow = ARROWS[key];
    if (altKey) return undefined;
    if (key === 'Enter') return () => this.enter();
    const length = ctrlKey || metaKey ? LONG_STEP : 1n;
    return arrow && (() => this.step({ x: arrow.x * length, y: arrow.y * length }, shiftKey));
  }

  /** Shows the cursor, on the board and in view. */
  wake(): void {
    const cursor = this.pointing.cursor();
    this.pointing.cursor.set(
      this.onBoard(this.camera.shows(cursor) ? cursor : this.camera.camera()),
    );
    this.pointing.byKeyboard.set(true);
  }

  private enter(): void {
    if (this.editing.pasting()) return this.editing.placeGhost();
    this.wake();
    const [tool, cursor] = [this.editing.tool(), this.pointing.cursor()];
    if (tool !== 'line' && tool !== 'rectangle')
      return this.editing.beginStroke(tool === 'erase' ? 0 : 'toggle').add([cursor]);
    // Shift and the arrows have marked out where the shape goes.
    this.editing.drawShape(tool, oppositeCorner(this.editing.selection(), cursor), cursor);
    this.editing.select(null);
  }

  private step(by: Point, selecting: boolean): void {
    const pasting = this.editing.pasting();
    if (!selecting && !pasting && this.editing.selection()) {
      return this.editing.withSelection((area) => ({ type: 'move', area, by }));
    }
    if (!selecting && !pasting && this.editing.tool() === 'pan') {
      const { width, height } = this.camera.view();
      return this.camera.pan({
        x: Number(by.x) * width * PAN_SHARE,
        y: Number(by.y) * height * PAN_SHARE,
      });
    }
    if (pasting) this.pointing.cursor.set(this.editing.ghostAt() ?? this.pointing.cursor());
    this.wake();
    const from = this.pointing.cursor();
    const to = this.onBoard({ x: from.x + by.x, y: from.y + by.y });
    this.pointing.cursor.set(to);
    this.camera.reveal(to);
    if (!selecting || pasting) return;
    this.editing.select(spanning(oppositeCorner(this.editing.selection(), from), to));
  }

  private onBoard(cell: Point): Point {
    const { x, y, width, height } = boardRect(this.simulation.ruleAndEdges().edges);
    return { x: clamp(cell.x, x, x + width - 1n), y: clamp(cell.y, y, y + height - 1n) };
  }
}
