import { inject, Injectable } from '@angular/core';
import { contains, spanning, type Point, type Rect } from '../../../life/patterns/geometry';
import { Editing, type Ink } from '../../editing/editing';
import { lineCells, rectangleCells } from '../../editing/shapes';
import { Notices } from '../../ui/notices';
import { CameraStore } from '../camera-store';
import { PainterLink } from '../painter-link';
import { Pointing } from '../pointing';
import type { Gesture, Spot } from './gesture';

const nothing = (): void => undefined;

/** Starts the gesture that the tool in hand makes. */
@Injectable({ providedIn: 'root' })
export class Gestures {
  private readonly editing = inject(Editing);
  private readonly camera = inject(CameraStore);
  private readonly painter = inject(PainterLink);
  private readonly pointing = inject(Pointing);
  private readonly notices = inject(Notices);

  begin(start: Spot): Gesture {
    const [tool, selection] = [this.editing.tool(), this.editing.selection()];
    if (this.editing.pasting()) return this.place(start);
    if (tool === 'pan') return this.pan(start);
    if (tool === 'draw' || tool === 'erase')
      return this.stroke(start, tool === 'draw' ? 'toggle' : 0);
    if (tool !== 'select') return this.shape(start, tool === 'line' ? lineCells : rectangleCells);
    return selection && contains(selection, start.cell)
      ? this.drag(start, selection)
      : this.select(start);
  }

  pan(start: Spot): Gesture {
    let last = start.pixel;
    const move = ({ pixel }: Spot): void => {
      this.camera.pan({ x: last.x - pixel.x, y: last.y - pixel.y });
      last = pixel;
    };
    return { move, end: nothing, cancel: nothing };
  }

  private stroke(start: Spot, ink: Ink): Gesture {
    let last = start.cell;
    this.editing.hold(true);
    const stroke = this.editing.beginStroke(ink);
    stroke.add([last]);
    return {
      move: ({ cell }) => {
        stroke.add(lineCells(last, cell)?.slice(1) ?? [cell]);
        last = cell;
      },
      end: () => this.editing.hold(false),
      cancel: () => {
        stroke.cancel();
        this.editing.hold(false);
      },
    };
  }

  private shape(start: Spot, cellsBetween: (from: Point, to: Point) => Point[] | null): Gesture {
    let cells: Point[] | null = null;
    const move = ({ cell }: Spot): void => {
      cells = cellsBetween(start.cell, cell);
      void this.painter.remote.preview(cells ?? []);
    };
    const cancel = (): void => {
      void this.painter.remote.preview([]);
      this.editing.hold(false);
    };
    this.editing.hold(true);
    move(start);
    const end = (): void => {
      if (cells) this.editing.beginStroke(1).add(cells);
      else this.notices.warn('A line can be 10,000 cells long at most. Zoom in to draw it.');
      cancel();
    };
    return { move, end, cancel };
  }

  private select(start: Spot): Gesture {
    const before = this.editing.selection();
    // A click without a drag only clears the selection.
    this.editing.select(null);
    return {
      move: ({ cell }) => this.editing.select(spanning(start.cell, cell)),
      end: nothing,
      cancel: () => this.editing.selection.set(before),
    };
  }

  private drag(start: Spot, area: Rect): Gesture {
    let by = { x: 0n, y: 0n };
    const cancel = (): void => {
      this.editing.selection.set(area);
      this.editing.hold(false);
    };
    this.editing.hold(true);
    return {
      move: ({ cell }) => {
        by = { x: cell.x - start.cell.x, y: cell.y - start.cell.y };
        this.editing.selection.set({ ...area, x: area.x + by.x, y: area.y + by.y });
      },
      end: () => {
        if (by.x || by.y) this.editing.withSelection(() => ({ type: 'move', area, by }));
        cancel();
      },
      cancel,
    };
  }

  /** The ghost lands where the pointer comes up, so a finger can slide it into place. */
  private place(start: Spot): Gesture {
    let at = start.cell;
    const move = ({ cell }: Spot): void => this.pointing.cursor.set((at = cell));
    return { move, end: () => this.editing.placeGhost(at), cancel: nothing };
  }
}
