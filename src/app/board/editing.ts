import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { contains, intersection, type Point, type Rect } from '../../life/patterns/geometry';
import { boardRect } from '../../life/rules/edges';
import type { Shape } from '../../life/view/shapes';
import type { Command, Commands, Ink, PasteMode } from '../../workers/protocol/session-api';
import { CameraStore } from './camera-store';
import { PainterLink } from './painter-link';
import { Pointing } from './pointing';
import { Simulation } from './simulation';

export type Tool = 'draw' | 'erase' | Shape | 'select' | 'pan' | 'pick' | 'label';

/** The page's side of editing: the tool in hand, and the selection as it is shown. */
@Injectable()
export class Editing {
  private readonly simulation = inject(Simulation);
  private readonly painter = inject(PainterLink);
  private readonly pointing = inject(Pointing);
  private readonly camera = inject(CameraStore);

  readonly tool = signal<Tool>('draw');
  private readonly ruleId = computed(() => this.simulation.ruleAndEdges().rule.id);
  /** The state to draw in. */
  readonly state = linkedSignal({ source: this.ruleId, computation: () => 1 });
  readonly pasteMode = signal<PasteMode>('add');
  /** What is being pasted stays in hand after it is placed. */
  readonly stamping = signal(false);
  /** The pointer is down on the board, with a tool that edits. */
  readonly inGesture = signal(false);
  readonly pasting = computed(() => this.simulation.status()?.hasGhost ?? false);
  /** The ghost waits at the cursor while the pointer is off the board. */
  readonly ghostAt = computed(() =>
    this.pasting() ? (this.pointing.cell() ?? this.pointing.cursor()) : null,
  );

  /** What the pointer has marked out. It shows until the status has reached `sequence`. */
  private readonly preview = signal<{ area: Rect | null; sequence: number } | null>(null);
  readonly selection = computed(
    () => {
      const { sequence = 0, selection = null } = this.simulation.status() ?? {};
      const preview = this.preview();
      return preview && preview.sequence > sequence ? preview.area : selection;
    },
    { equal: (a, b) => String(Object.values(a ?? {})) === String(Object.values(b ?? {})) },
  );
  private strokes = 0;

  constructor() {
    this.simulation.client.outcomes$.subscribe(
      ({ picked }) => picked !== undefined && this.drawIn(picked),
    );
  }

  /** Chooses a state, and a tool that draws. */
  drawIn(state: number): void {
    this.state.set(state);
    if (this.tool() !== 'line' && this.tool() !== 'rectangle') this.tool.set('draw');
  }

  isOnBoard(cell: Point): boolean {
    return contains(boardRect(this.simulation.ruleAndEdges().edges), cell);
  }

  select(wanted: Rect | null): void {
    const area = wanted && intersection(wanted, boardRect(this.simulation.ruleAndEdges().edges));
    void this.simulation.execute({ type: 'select', area });
    this.showSelection(area, this.simulation.client.sent);
  }

  showSelection(area: Rect | null, sequence = Infinity): void {
    this.preview.set({ area, sequence });
  }

  /** A stroke is one step to undo. It goes to the session and to the painter at once. */
  beginStroke(ink: Ink): { add(cells: readonly Point[]): void; cancel(): void } {
    const stroke = ++this.strokes;
    return {
      add: (points) => {
        const draw = {
          stroke,
          ink,
          state: this.state(),
          cells: points.filter((cell) => this.isOnBoard(cell)),
        };
        if (draw.cells.length === 0) return;
        if (!this.simulation.intercept)
          void this.painter.tell((painter) => painter.echo(draw, this.simulation.client.sent + 1));
        void this.simulation.execute({ type: 'draw', ...draw });
      },
      cancel: () => void this.simulation.execute({ type: 'cancel-stroke', stroke }),
    };
  }

  /** Starts pasting: the pattern follows the pointer or the cursor until it is placed. */
  paste(what: Commands['paste']): Promise<void> {
    return this.pickUp({ type: 'paste', ...what });
  }

  /** Starts pasting copies of the selection, until that is cancelled. */
  stamp(): Promise<void> {
    return this.pickUp({ type: 'stamp' });
  }

  placing(): Omit<Commands['place-ghost'], 'at'> {
    return { mode: this.pasteMode(), again: this.stamping() };
  }

  private async pickUp(command: Command): Promise<void> {
    const { pointing, camera } = this;
    if (!camera.shows(pointing.cursor())) pointing.moveCursor(camera.camera());
    pointing.focusBoard();
    this.stamping.set(command.type === 'stamp');
    await this.simulation.execute(command);
  }
}
