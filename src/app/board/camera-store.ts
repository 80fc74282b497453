import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import {
  encloses,
  intersection,
  ORIGIN,
  union,
  type Point,
  type Rect,
} from '../../life/patterns/geometry';
import { boardRect, isFiniteBoard } from '../../life/rules/edges';
import {
  cellSize,
  closeUp,
  fitted,
  HOME,
  MIN_ZOOM,
  panned,
  regionOf,
  toPixel,
  zoomed,
  type Camera,
  type Framing,
  type Pixel,
  type View,
} from '../../life/view/camera';
import type { Aim, Extent } from '../../workers/protocol/session-api';
import { Settings } from '../core/settings/settings';
import { Simulation } from './simulation';

/** A small pattern on the plane is fitted at 16 pixels a cell, to leave it room. */
const CLOSEST_FIT = 4;
/** Zooming out stops before a finite board takes less than this share of the view, and gets lost. */
const MIN_BOARD_SHARE = 0.1;
/** Cells that span fewer CSS pixels than this are a mere dot. */
const DOT_PIXELS = 8;

const ONE_CELL: Rect = { ...ORIGIN, width: 1n, height: 1n };

function fitOf(view: View, { board, cells }: Extent): Camera {
  if (board) return fitted(view, board, 0.98);
  return fitted(view, cells ?? ONE_CELL, 0.8, CLOSEST_FIT);
}

/** What the page looks at, and how closely. */
@Injectable()
export class CameraStore {
  private readonly simulation = inject(Simulation);
  private readonly settings = inject(Settings);
  private readonly screen = signal({ width: 0, height: 0, pixelRatio: 1 });
  private readonly position = signal(HOME);
  private readonly offsetRows = computed(
    () => this.simulation.ruleAndEdges().rule.neighbourhood === 'hexagonal',
  );
  /** Until the person moves the camera, it keeps the board fitted as window and rule change. */
  private refit?: () => void;
  /** What the camera is fitted to, if it just shows all of something. */
  private extent?: Extent;
  /** In a close-up, the box around all the cells of the run so far. */
  private readonly reached = signal<Rect | null>(null);

  readonly camera = this.position.asReadonly();
  /** The view widens as the pattern grows. */
  readonly widens = computed(() => this.reached() !== null);
  /** Grows when the person moves the camera. */
  readonly moves = signal(0);
  readonly view = computed<View>(() => ({
    ...this.screen(),
    camera: this.position(),
    offsetRows: this.offsetRows(),
  }));

  constructor() {
    this.simulation.client.outcomes$.subscribe(({ extent, framing, reset, aim }) => {
      if (!extent) return;
      if (framing) this.adopt(framing, extent);
      else if (aim) this.aimAt(aim, extent);
      else if (reset && this.widens()) this.closeUp(extent);
      else if (!reset || this.hasLost(extent.cells)) this.fitTo(extent);
    });
    effect(() => {
      this.offsetRows();
      untracked(() => this.refit?.());
    });
    let seenAt: bigint | undefined;
    effect(() => {
      const { bounds, generation, earliest } = this.simulation.status() ?? {};
      if (!bounds) return;
      if (this.settings.get('autoFit')) untracked(() => this.follow(bounds));
      // The view must hold still under a stroke, so drawing does not widen it.
      else if (generation !== seenAt && generation !== earliest)
        untracked(() => this.widen(bounds));
      seenAt = generation;
    });
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen.set({ width, height, pixelRatio });
    this.refit?.();
  }

  /** Shows the whole of a finite board, or all the live cells. */
  async fit(ofCells = false): Promise<void> {
    const extent = await this.simulation.query({ type: 'extent' });
    if (extent) this.fitTo(ofCells ? { ...extent, board: null } : extent);
  }

  /**
   * Starts close to the cells of a board that has just been fitted, and widens as they spread,
   * until the person moves the camera.
   */
  closeUp(extent = this.extent): void {
    if (!extent) return;
    const middle = extent.cells ?? ONE_CELL;
    this.keep((view) => closeUp(view, middle, this.reached() ?? middle, extent.board));
    this.reached.set(middle);
  }

  /** Zooms to some cells, and leaves room around them. */
  zoomTo(cells: Rect): void {
    if (this.settings.get('autoFit')) this.settings.change({ autoFit: false });
    this.fitTo({ board: null, cells });
  }

  /** What the person sees, for a link or an autosave. */
  framing(): Framing {
    const { width, height, pixelRatio, camera } = this.view();
    const screen = { width: width / pixelRatio, height: height / pixelRatio };
    return { camera, screen: screen.width >= 1 && screen.height >= 1 ? screen : undefined };
  }

  /** Whether any part of a rectangle is in view. */
  overlaps(rect: Rect): boolean {
    const { x, y, shift, width, height } = regionOf(this.view());
    const cells = (samples: number): bigint => BigInt(samples) << BigInt(shift);
    return intersection(rect, { x, y, width: cells(width), height: cells(height) }) !== null;
  }

  /** Moves the view by some device pixels. */
  pan(by: Pixel): void {
    this.goTo(panned(this.view(), by));
  }

  /** Zooms in by a power of two, about the middle unless an anchor is given. */
  zoomBy(steps: number, anchor?: Pixel): void {
    const view = this.view();
    const { edges } = this.simulation.ruleAndEdges();
    const farthest = isFiniteBoard(edges)
      ? Math.min(view.camera.zoom, fitted(view, boardRect(edges), MIN_BOARD_SHARE).zoom)
      : -Infinity;
    const zoom = Math.max(farthest, view.camera.zoom + steps);
    this.goTo(zoomed(view, zoom, anchor ?? { x: view.width / 2, y: view.height / 2 }));
  }

  /** Pans just enough to bring a cell into view. */
  reveal(cell: Point): void {
    if (this.shows(cell)) return;
    const view = this.view();
    const { x, y } = toPixel(view, cell);
    const overshoot = (start: number, length: number): number =>
      Math.min(0, start) + Math.max(0, start + cellSize(view) - length);
    const by = { x: overshoot(x, view.width), y: overshoot(y, view.height) };
    if (Number.isFinite(by.x + by.y)) this.pan(by);
  }

  shows(cell: Point): boolean {
    const view = this.view();
    const { x, y } = toPixel(view, cell);
    const size = cellSize(view);
    return x >= 0 && y >= 0 && x + size <= view.width && y + size <= view.height;
  }

  private hasLost(cells: Rect | null): boolean {
    if (!cells) return false;
    const pixels = Number(cells.width + cells.height) * 2 ** this.camera().zoom;
    return !this.overlaps(cells) || (pixels < DOT_PIXELS && this.camera().zoom < 0);
  }

  fitTo(extent: Extent): void {
    this.keep((view) => fitOf(view, extent));
    this.extent = extent;
  }

  private widen(bounds: Rect): void {
    const reached = this.reached();
    if (!reached || encloses(reached, bounds)) return;
    this.reached.set(union(reached, bounds));
    this.refit?.();
  }

  private aimAt({ area, middle, x, y, cellPixels }: Aim, { board }: Extent): void {
    const cellOf = (from: bigint, offset: number): bigint => from + BigInt(Math.floor(offset));
    this.keep((view) => ({
      ...fitOf(view, { board, cells: area }),
      ...(x !== undefined && { x: cellOf(middle.x, x), dx: x - Math.floor(x) }),
      ...(y !== undefined && { y: cellOf(middle.y, y), dy: y - Math.floor(y) }),
      ...(cellPixels && { zoom: Math.log2(cellPixels) }),
    }));
  }

  /** Shows all that someone saw, from further away if this screen is smaller than theirs. */
  private adopt({ camera, screen }: Framing, { board, cells }: Extent): void {
    this.keep((view) => {
      const { width, height, pixelRatio } = view;
      if (screen) {
        const scale = Math.min(width / screen.width, height / screen.height) / pixelRatio;
        // A banner or a rounded pixel is no reason to change the zoom, unless it cuts a board off.
        const least = board ? 0.98 : 0.9;
        const zoom = camera.zoom + (scale > 0 && scale < least ? Math.log2(scale) : 0);
        return { ...camera, zoom: Math.max(MIN_ZOOM, zoom) };
      }
      // Version 1 did not store the screen's size.
      this.position.set(camera);
      return cells && !this.overlaps(cells) ? fitted(view, cells, 0.8, camera.zoom) : camera;
    });
  }

  private keep(cameraFor: (view: View) => Camera): void {
    this.set(this.position());
    this.refit = () => this.position.set(cameraFor(this.view()));
    this.refit();
  }

  /** The camera then stays there, whatever the window does. */
  set(camera: Camera): void {
    this.refit = this.extent = undefined;
    this.reached.set(null);
    this.position.set(camera);
  }

  /** Moves the camera as the person asked. */
  goTo(camera: Camera): void {
    if (this.settings.get('autoFit')) this.settings.change({ autoFit: false });
    this.simulation.client.makeWay();
    this.set(camera);
    this.moves.update((count) => count + 1);
  }

  /** Refits only when the pattern leaves the view or grows small in it, so the picture is steady. */
  private follow(bounds: Rect): void {
    const best = fitted(this.view(), bounds, 0.7, CLOSEST_FIT);
    const corners = [0n, bounds.width - 1n].flatMap((dx) =>
      [0n, bounds.height - 1n].map((dy) => ({ x: bounds.x + dx, y: bounds.y + dy })),
    );
    if (best.zoom - this.position().zoom > 1 || !corners.every((cell) => this.shows(cell)))
      this.set(best);
  }
}
