import { inject, Injectable } from '@angular/core';
import type { Label } from '../../life/notes/notes';
import { contains, spanning, type Point, type Rect } from '../../life/patterns/geometry';
import { Editing } from './editing';
import { lineCells, SHAPES, type Shape } from '../../life/view/shapes';
import { Settings } from '../core/settings/settings';
import { CameraStore } from './camera-store';
import { BoardNotes } from './notes';
import { PainterLink } from './painter-link';
import { Pointing } from './pointing';
import { Simulation } from './simulation';
import { cellSize, type Pixel } from '../../life/view/camera';
import type { Ink } from '../../workers/protocol/session-api';
import { Notices } from '../core/notices';
import { describeError } from '../../life/errors/messages';

/** Where a pointer is. */
export interface Spot {
  readonly pixel: Pixel;
  readonly cell: Point;
  /** The index of the label there, with the Label tool. */
  readonly label?: number;
}

/** What one pointer does between going down and coming up. */
export interface Gesture {
  move(spot: Spot): void;
  end(): void;
  /** Takes back what it did, as when a second finger turns it into a pinch. */
  cancel(): void;
}

/** In CSS pixels: how far a click may slip, or miss a cell that is smaller than that. */
const SLACK = 5;

const nothing = (): void => undefined;

/** Starts the gesture that the tool in hand makes. */
@Injectable()
export class Gestures {
  private readonly simulation = inject(Simulation);
  private readonly notices = inject(Notices);
  private readonly editing = inject(Editing);
  private readonly camera = inject(CameraStore);
  private readonly painter = inject(PainterLink);
  private readonly pointing = inject(Pointing);
  private readonly notes = inject(BoardNotes);
  private readonly inspecting = inject(Settings).watch('inspector');

  /** The run holds while a gesture that edits is under way. */
  begin(start: Spot): Gesture {
    // A finger cannot hover, so a tap with the pan tool is its way to inspect a cell.
    if (this.editing.tool() === 'pan' && !this.editing.pasting())
      return this.pan(start, !this.inspecting());
    void this.simulation.execute({ type: 'hold', held: true });
    this.notes.introducing.set(false);
    this.editing.inGesture.set(true);
    const gesture = this.edit(start);
    const finish = (how: 'end' | 'cancel') => () => {
      gesture[how]();
      this.editing.inGesture.set(false);
      void this.simulation.execute({ type: 'hold', held: false });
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
    const tool = this.editing.tool();
    const selection = this.editing.selection();
    if (this.editing.pasting()) return this.place(start);
    if (tool === 'pick') {
      void this.simulation.execute({ type: 'pick', cell: start.cell });
      return { move: nothing, end: nothing, cancel: nothing };
    }
    if (tool === 'label') return this.label(start);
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
    let cells: Point[] | null = [];
    const preview = (shown: Point[]): void => void this.painter.tell((to) => to.preview(shown));
    const move = ({ cell }: Spot): void => preview((cells = SHAPES[shape](start.cell, cell)) ?? []);
    const cancel = (): void => preview([]);
    const end = (): void => {
      if (cells) this.editing.beginStroke(1).add(cells);
      else this.notices.warn(describeError({ code: 'line-too-long' }));
      cancel();
    };
    move(start);
    return { move, end, cancel };
  }

  /**
   * A click on an object selects it. Clicks on empty cells do without a drag: one picks a corner,
   * the next the other, and a third lets go.
   */
  private select(start: Spot): Gesture {
    const before = this.editing.selection();
    const isCorner = before?.width === 1n && before.height === 1n;
    let dragged = false;
    this.editing.select(before && !isCorner ? null : spanning(before ?? start.cell, start.cell));
    const move = ({ cell }: Spot): void => {
      dragged ||= cell.x !== start.cell.x || cell.y !== start.cell.y;
      if (dragged) this.editing.select(spanning(start.cell, cell));
    };
    const end = (): void => void (dragged || isCorner || this.selectObject(start.cell));
    return { move, end, cancel: () => this.editing.select(before) };
  }

  private selectObject(at: Point): void {
    const view = this.camera.view();
    const reach = Math.floor((SLACK * view.pixelRatio) / cellSize(view));
    void this.simulation.execute({ type: 'select-object', at, reach });
  }

  /** A click writes a label, or changes the one that is there. A drag moves that. */
  private label(start: Spot): Gesture {
    const { notes } = this;
    const index = start.label ?? -1;
    const label = notes.labels()[index] as Label | undefined;
    const key = label && notes.keyOf(index);
    let by: Point | undefined;
    const move = ({ cell, pixel }: Spot): void => {
      const slip = Math.hypot(pixel.x - start.pixel.x, pixel.y - start.pixel.y);
      if (!by && slip < SLACK * this.camera.view().pixelRatio) return;
      by = { x: cell.x - start.cell.x, y: cell.y - start.cell.y };
      if (label) notes.dragged.set({ index, to: { x: label.x + by.x, y: label.y + by.y } });
    };
    const cancel = (): void => notes.dragged.set(null);
    const end = (): void => {
      if (!by) notes.wanted$.next(key ?? start.cell);
      else if (!key || (!by.x && !by.y)) cancel();
      else void this.simulation.execute({ type: 'move-label', label: key, by }).then(cancel);
    };
    return { move, end, cancel };
  }

  private drag(start: Spot, area: Rect): Gesture {
    let by = { x: 0n, y: 0n };
    let dragged = false;
    const cancel = (): void => {
      this.editing.showSelection(area, 0);
      void this.painter.tell((to) => to.previewDrag(null));
    };
    return {
      move: ({ cell }) => {
        by = { x: cell.x - start.cell.x, y: cell.y - start.cell.y };
        dragged ||= by.x !== 0n || by.y !== 0n;
        this.editing.showSelection({ ...area, x: area.x + by.x, y: area.y + by.y });
        void this.painter.tell((to) => to.previewDrag(by.x || by.y ? { area, by } : null));
      },
      end: () => {
        cancel();
        if (by.x || by.y) void this.simulation.execute({ type: 'nudge', by });
        else if (!dragged) this.selectObject(start.cell);
      },
      cancel,
    };
  }

  /** The ghost lands where the pointer comes up, so a finger can slide it into place. */
  private place(start: Spot): Gesture {
    let at = start.cell;
    const move = ({ cell }: Spot): void => this.pointing.moveCursor((at = cell));
    const end = (): void =>
      void this.simulation.execute({ type: 'place-ghost', at, ...this.editing.placing() });
    return { move, end, cancel: nothing };
  }
}
