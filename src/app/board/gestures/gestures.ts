import { inject, Injectable } from '@angular/core';
import { contains, spanning, type Rect } from '../../../life/patterns/geometry';
import { Editing, type Ink } from '../../editing/editing';
import { lineCells, SHAPES, type Shape } from '../../editing/shapes';
import { Settings } from '../../settings/settings';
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
  private readonly inspecting = inject(Settings).watch('inspector');

  /** The run holds while a gesture that edits is under way. */
  begin(start: Spot): Gesture {
    // A finger cannot hover, so a tap with the pan tool is its way to inspect a cell.
    if (this.editing.tool() === 'pan' && !this.editing.pasting())
      return this.pan(start, !this.inspecting());
    this.editing.hold(true);
    const gesture = this.edit(start);
    const finish = (how: 'end' | 'cancel') => () => {
      gesture[how]();
      this.editing.hold(false);
    };
    return { move: gesture.move, end: finish('end'), cancel: finish('cancel') };
  }

  /** With `clickCentres`, a click brings its place to the middle, for those who cannot drag. */
  pan(start: Spot, clickCentres = false): Gesture {
    let last = start.pixel;
    const move = ({ pixel }: Spot): void => {
      this.camera.pan({ x: last.x - pixel.x, y: last.y - pixel.y });
      last = pixel;
    };
    const end = (): void => {
      if (!clickCentres || last !== start.pixel) return;
      const { width, height } = this.camera.view();
      this.camera.pan({ x: last.x - width / 2, y: last.y - height / 2 });
    };
    return { move, end, cancel: nothing };
  }

  private edit(start: Spot): Gesture {
    const [tool, selection] = [this.editing.tool(), this.editing.selection()];
    if (this.editing.pasting()) return this.place(start);
    if (tool === 'line' || tool === 'rectangle') return this.shape(start, tool);
    if (tool !== 'select') return this.stroke(start, tool === 'draw' ? 'toggle' : 0);
    return selection && contains(selection, start.cell)
      ? this.drag(start, selection)
      : this.select(start);
  }

  private stroke(start: Spot, ink: Ink): Gesture {
    let last = start.cell;
    const stroke = this.editing.beginStroke(ink);
    stroke.add([last]);
    const move = ({ cell }: Spot): void => {
      stroke.add(lineCells(last, cell)?.slice(1) ?? [cell]);
      last = cell;
    };
    return { move, end: nothing, cancel: stroke.cancel };
  }

  private shape(start: Spot, shape: Shape): Gesture {
    let last = start.cell;
    const move = ({ cell }: Spot): void =>
      void this.painter.remote.preview(SHAPES[shape](start.cell, (last = cell)) ?? []);
    const cancel = (): void => void this.painter.remote.preview([]);
    const end = (): void => {
      this.editing.drawShape(shape, start.cell, last);
      cancel();
    };
    move(start);
    return { move, end, cancel };
  }

  /** Clicks do without a drag: one picks a corner, the next the other, and a third lets go. */
  private select(start: Spot): Gesture {
    const before = this.editing.selection();
    const isCorner = before?.width === 1n && before.height === 1n;
    let dragged = false;
    this.editing.select(before && !isCorner ? null : spanning(before ?? start.cell, start.cell));
    const move = ({ cell }: Spot): void => {
      dragged ||= cell.x !== start.cell.x || cell.y !== start.cell.y;
      if (dragged) this.editing.select(spanning(start.cell, cell));
    };
    return { move, end: nothing, cancel: () => this.editing.selection.set(before) };
  }

  private drag(start: Spot, area: Rect): Gesture {
    let by = { x: 0n, y: 0n };
    const cancel = (): void => {
      this.editing.selection.set(area);
      void this.painter.remote.previewDrag(null);
    };
    return {
      move: ({ cell }) => {
        by = { x: cell.x - start.cell.x, y: cell.y - start.cell.y };
        this.editing.selection.set({ ...area, x: area.x + by.x, y: area.y + by.y });
        void this.painter.remote.previewDrag(by.x || by.y ? { area, by } : null);
      },
      end: () => {
        cancel();
        if (by.x || by.y) this.editing.withSelection(() => ({ type: 'move', area, by }));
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
