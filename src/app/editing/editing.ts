import { computed, inject, Injectable, signal } from '@angular/core';
import { contains, intersection, type Point, type Rect } from '../../life/patterns/geometry';
import type { Transform } from '../../life/patterns/transform';
import { boardRect } from '../../life/rules/edges';
import type { Command, PasteMode } from '../../life/session/commands-api';
import { PainterLink } from '../board/painter-link';
import { Pointing } from '../board/pointing';
import { SimulationService } from '../simulation/simulation-service';
import { Notices } from '../ui/notices';
import { SHAPES, type Shape } from './shapes';

export type Tool = 'draw' | 'erase' | Shape | 'select' | 'pan';
export type Ink = 0 | 1 | 'toggle';

/** The state of editing on the page: the tool, the selection, and how a paste lands. */
@Injectable({ providedIn: 'root' })
export class Editing {
  private readonly simulation = inject(SimulationService);
  private readonly painter = inject(PainterLink);
  private readonly pointing = inject(Pointing);
  private readonly notices = inject(Notices);

  readonly tool = signal<Tool>('draw');
  readonly selection = signal<Rect | null>(null);
  readonly pasteMode = signal<PasteMode>('add');
  readonly pasting = computed(() => this.simulation.status()?.hasGhost ?? false);
  /** The ghost waits at the cursor while the pointer is off the board. */
  readonly ghostAt = computed(() =>
    this.pasting() ? (this.pointing.cell() ?? this.pointing.cursor()) : null,
  );

  private strokes = 0;
  private serial = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor() {
    this.simulation.outcomes$.subscribe(
      ({ area }) => area !== undefined && this.selection.set(area),
    );
  }

  isOnBoard(cell: Point): boolean {
    return contains(boardRect(this.simulation.ruleAndEdges().edges), cell);
  }

  select(area: Rect | null): void {
    this.selection.set(area && intersection(area, boardRect(this.simulation.ruleAndEdges().edges)));
  }

  async selectAll(): Promise<void> {
    const extent = await this.simulation.query({ type: 'extent', ofCells: false });
    this.select(extent?.rect ?? null);
  }

  /** Resolves once the edits so far have reached the worker. */
  flushed(): Promise<unknown> {
    return this.queue;
  }

  hold(held: boolean): void {
    this.enqueue(() => void this.simulation.execute({ type: 'hold', held }));
  }

  /** A stroke is one step to undo. With `toggle`, its first cell decides for all the others. */
  beginStroke(firstInk: Ink): { add(cells: readonly Point[]): void; cancel(): void } {
    const stroke = ++this.strokes;
    let ink = firstInk;
    return {
      add: (points) => {
        const cells = points.filter((cell) => this.isOnBoard(cell));
        if (cells.length === 0) return;
        this.enqueue(async () => {
          const serial = ++this.serial;
          ink = await this.painter.remote.echo(cells, ink, serial);
          void this.simulation.execute({ type: 'draw', stroke, serial, cells, ink });
        });
      },
      cancel: () =>
        this.enqueue(() => void this.simulation.execute({ type: 'cancel-stroke', stroke })),
    };
  }

  drawShape(shape: Shape, from: Point, to: Point): void {
    const cells = SHAPES[shape](from, to);
    if (cells) this.beginStroke(1).add(cells);
    else this.notices.warn('A line can be 10,000 cells long at most. Zoom in to draw it.');
  }

  /** Sends a command about the selection, as the commands before it have left it. */
  withSelection(command: (area: Rect) => Command): void {
    this.enqueue(async () => {
      const area = this.selection();
      if (area) await this.simulation.execute(command(area));
    });
  }

  /** Turns or flips what is being pasted, or else the selection. */
  transform(transform: Transform): void {
    if (this.pasting()) void this.simulation.execute({ type: 'transform-ghost', transform });
    else this.withSelection((area) => ({ type: 'transform', area, transform }));
  }

  placeGhost(at = this.ghostAt()): void {
    if (at) void this.simulation.execute({ type: 'place-ghost', at, mode: this.pasteMode() });
  }

  private enqueue(step: () => unknown): void {
    this.queue = this.queue.then(step).catch((error) => console.error(error));
  }
}
