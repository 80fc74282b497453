import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { ORIGIN, type Point, type Rect } from '../../life/patterns/geometry';
import { boardRect, isFiniteBoard } from '../../life/rules/edges';
import {
  cellSize,
  fitted,
  HOME,
  panned,
  toPixel,
  zoomed,
  type Camera,
  type Pixel,
  type View,
} from '../../life/view/camera';
import { Settings } from '../settings/settings';
import { SimulationService } from '../simulation/simulation-service';

/** A small pattern on the plane is fitted at 16 pixels a cell, to leave it room. */
const CLOSEST_FIT = 4;
/** Zooming out stops before a finite board takes less than this share of the view, and gets lost. */
const MIN_BOARD_SHARE = 0.1;

/** What the page looks at, and how closely. */
@Injectable({ providedIn: 'root' })
export class CameraStore {
  private readonly simulation = inject(SimulationService);
  private readonly settings = inject(Settings);
  private readonly screen = signal({ width: 0, height: 0, pixelRatio: 1 });
  private readonly position = signal(HOME);
  private readonly offsetRows = computed(
    () => this.simulation.ruleAndEdges().rule.neighbourhood === 'hexagonal',
  );
  /** Until the person moves the camera, it keeps the board fitted as window and rule change. */
  private refit?: () => void;

  readonly camera = this.position.asReadonly();
  /** Grows when the person moves the camera. */
  readonly moves = signal(0);
  readonly view = computed<View>(() => ({
    ...this.screen(),
    camera: this.position(),
    offsetRows: this.offsetRows(),
  }));

  constructor() {
    this.simulation.outcomes$.subscribe(({ replaced, camera }) => {
      if (camera) this.set(camera);
      else if (replaced) void this.fit();
    });
    effect(() => {
      this.offsetRows();
      untracked(() => this.refit?.());
    });
    effect(() => {
      const bounds = this.simulation.status()?.bounds;
      if (bounds && this.settings.get('autoFit')) untracked(() => this.follow(bounds));
    });
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen.set({ width, height, pixelRatio });
    this.refit?.();
  }

  /** Shows the whole of a finite board, or all the live cells. */
  async fit(ofCells = false): Promise<void> {
    const extent = await this.simulation.query({ type: 'extent', ofCells });
    if (!extent) return;
    const { rect, isBoard } = extent;
    this.refit = () => {
      const view = this.view();
      const shown = rect ?? { ...ORIGIN, width: 1n, height: 1n };
      this.position.set(
        isBoard ? fitted(view, shown, 0.98) : fitted(view, shown, 0.8, CLOSEST_FIT),
      );
    };
    this.refit();
  }

  /** Moves the view by some device pixels. */
  pan(by: Pixel): void {
    this.movedByPerson(panned(this.view(), by));
  }

  /** Zooms in by a power of two, about the middle unless an anchor is given. */
  zoomBy(steps: number, anchor?: Pixel): void {
    const view = this.view();
    const { edges } = this.simulation.ruleAndEdges();
    const farthest = isFiniteBoard(edges)
      ? Math.min(view.camera.zoom, fitted(view, boardRect(edges), MIN_BOARD_SHARE).zoom)
      : -Infinity;
    const zoom = Math.max(farthest, view.camera.zoom + steps);
    this.movedByPerson(zoomed(view, zoom, anchor ?? { x: view.width / 2, y: view.height / 2 }));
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
    const [{ x, y }, size] = [toPixel(view, cell), cellSize(view)];
    return x >= 0 && y >= 0 && x + size <= view.width && y + size <= view.height;
  }

  private set(camera: Camera): void {
    this.refit = undefined;
    this.position.set(camera);
  }

  private movedByPerson(camera: Camera): void {
    if (this.settings.get('autoFit')) this.settings.change({ autoFit: false });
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
