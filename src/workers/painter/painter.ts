import { transfer } from 'comlink';
import type { Point } from '../../life/patterns/geometry';
import type { Look, Picture } from '../../life/view/picture';
import type { Drag, PainterApi } from '../protocol/painter-api';
import { changedSamples } from './changes';
import { paintDifferences } from './differences';
import { withDragged } from './dragged';
import { isEmpty, SampleGrid, type Box } from '../../life/rendering/sample-grid';
import { isSparse, paintScene, REACH } from '../../life/rendering/scene';

/** The picture for a new zoom usually comes this soon. */
const ZOOM_WAIT_MS = 20;
/** Changes of view that are closer together than this are one gesture, such as a pinch. */
const GESTURE_GAP_MS = 100;

interface Echo {
  readonly cells: readonly Point[];
  readonly ink: number;
  readonly sequence: number;
}

/** Owns the canvas and the last picture, so it can pan and echo a click while the engine is busy. */
export class Painter implements PainterApi {
  private context?: OffscreenCanvasRenderingContext2D;
  private look?: Look;
  private picture?: Picture;
  private sparse = false;
  private echoes: Echo[] = [];
  private guess?: { stroke: number; ink: number };
  private previewed: readonly Point[] = [];
  private drag: Drag | null = null;
  private repaintPending = false;
  private lookChangedAt = -Infinity;

  attach(canvas: OffscreenCanvas): void {
    this.context = canvas.getContext('2d', { alpha: false }) ?? undefined;
    canvas.addEventListener('contextrestored', () => this.repaintSoon());
    this.repaintSoon();
  }

  detach(): void {
    // An idle worker collects no garbage, so only a size of 0 gives the pixels back.
    if (this.context) this.context.canvas.width = 0;
    this.context = this.look = this.picture = this.guess = undefined;
    this.echoes = [];
    this.previewed = [];
    this.drag = null;
  }

  setLook(look: Look): void {
    const now = performance.now();
    const zooms = this.picture && this.look?.view.camera.zoom !== look.view.camera.zoom;
    const isGesture = now - this.lookChangedAt < GESTURE_GAP_MS;
    this.look = look;
    this.lookChangedAt = now;
    if (!zooms || isGesture) return this.repaintSoon();
    // Scaling the old picture first would take a frame of the screen from the new one, or from a click.
    this.repaintPending = true;
    setTimeout(() => this.repaintPending && this.repaintSoon(), ZOOM_WAIT_MS);
  }

  show(picture: Picture, shown: number): ArrayBuffer | undefined {
    const before = this.picture;
    this.picture = picture;
    this.echoes = this.echoes.filter(({ sequence }) => sequence > shown);
    for (const echo of this.echoes) this.apply(echo);
    const changed = before && !this.repaintPending && changedSamples(before, picture);
    if (changed) this.paint(changed);
    else this.repaintSoon();
    return before && transfer(before.cells.buffer, [before.cells.buffer]);
  }

  echo(
    { stroke, cells, ink, state = 1 }: Parameters<PainterApi['echo']>[0],
    sequence: number,
  ): void {
    if (this.guess?.stroke !== stroke) {
      const { picture, grid } = this;
      const hasState =
        picture?.region.shift === 0 && picture.cells[grid?.indexOf(cells[0]) ?? -1] === state;
      this.guess = { stroke, ink: ink === 0 || (ink === 'toggle' && hasState) ? 0 : state };
    }
    const echo = { cells, sequence, ink: this.guess.ink };
    this.echoes.push(echo);
    this.paint([this.apply(echo)]);
  }

  preview(cells: readonly Point[]): void {
    this.previewed = cells;
    this.repaintSoon();
  }

  previewDrag(drag: Drag | null): void {
    this.drag = drag;
    this.repaintSoon();
  }

  private get grid(): SampleGrid | undefined {
    return this.look && this.picture && new SampleGrid(this.look.view, this.picture.region);
  }

  /** Writes an echo into the picture, and returns a box around it. */
  private apply({ cells, ink }: Echo): Box {
    const { grid, picture } = this;
    const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
    // Zoomed out, erasing one cell says nothing about the rest of its sample.
    if (!grid || !picture || (picture.region.shift > 0 && ink === 0)) return box;
    for (const cell of cells) {
      const at = grid.indexOf(cell);
      if (at < 0) continue;
      picture.cells[at] = picture.region.shift > 0 ? 255 : ink;
      const column = at % picture.region.width;
      const row = Math.floor(at / picture.region.width);
      box.left = Math.min(box.left, column);
      box.top = Math.min(box.top, row);
      box.right = Math.max(box.right, column + 1);
      box.bottom = Math.max(box.bottom, row + 1);
    }
    return box;
  }

  /** Many pictures and changes of the camera can come between two frames of the screen. */
  private repaintSoon(): void {
    this.repaintPending = true;
    requestAnimationFrame(() => this.repaintPending && this.paint(null));
  }

  /** Paints some boxes of samples, or everything. */
  private paint(changed: readonly Box[] | null): void {
    const { context, look, picture, grid, drag } = this;
    const forced = this.repaintPending || this.previewed.length > 0 || drag !== null;
    this.repaintPending = false;
    if (!context || !look || !picture || !grid) return;
    const wasSparse = this.sparse;
    this.sparse = isSparse(look, picture);
    if (changed && !forced && wasSparse === this.sparse) {
      for (const samples of changed.filter((box) => !isEmpty(box))) {
        const pixels = grid.pixelsOf(samples, REACH * look.view.pixelRatio);
        if (isEmpty(pixels)) continue;
        paintScene(context, look, picture, pixels, this.sparse);
        paintDifferences(context, look, picture, pixels);
      }
      return;
    }

    const { canvas } = context;
    if (canvas.width !== look.view.width) canvas.width = look.view.width;
    if (canvas.height !== look.view.height) canvas.height = look.view.height;
    paintScene(context, look, drag ? withDragged(picture, drag) : picture, undefined, this.sparse);
    paintDifferences(context, look, picture);
    context.fillStyle = look.palette.accent;
    for (const at of this.previewed.map((cell) => grid.indexOf(cell))) {
      const column = at % picture.region.width;
      const row = Math.floor(at / picture.region.width);
      if (at >= 0) context.fillRect(grid.x(column, row), grid.y(row), grid.size, grid.size);
    }
  }
}
