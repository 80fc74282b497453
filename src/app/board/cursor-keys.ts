import { inject, Injectable } from '@angular/core';
import type { Point } from '../../life/patterns/geometry';
import type { Commands, Handover } from '../../workers/protocol/session-api';
import { CameraStore } from './camera-store';
import { Editing, type Tool } from './editing';
import { BoardNotes } from './notes';
import { Pointing } from './pointing';
import { Simulation } from './simulation';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1n, y: 0n },
  ArrowRight: { x: 1n, y: 0n },
  ArrowUp: { x: 0n, y: -1n },
  ArrowDown: { x: 0n, y: 1n },
};
const ENTER_DRAWS: Record<Tool, Commands['enter']['draws']> = {
  draw: 'toggle',
  erase: 0,
  line: 'line',
  rectangle: 'rectangle',
  select: 'toggle',
  pan: 'toggle',
  pick: 'pick',
  label: 'nothing',
};
/** The cursor need only be in an object's hollow, or beside it. */
const OBJECT_REACH = 3;
const LONG_STEP = 10n;
/** The share of the view that an arrow key pans by, with the pan tool. */
const PAN_SHARE = 0.1;

/** The cells that an arrow key moves by. */
export function stepOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): Point | undefined {
  const arrow = altKey ? undefined : ARROWS[key];
  const length = ctrlKey || metaKey ? LONG_STEP : 1n;
  return arrow && { x: arrow.x * length, y: arrow.y * length };
}

/** The board by keyboard. What an arrow or Enter does depends on the board, so the session decides. */
@Injectable()
export class CursorKeys {
  private readonly simulation = inject(Simulation);
  private readonly editing = inject(Editing);
  private readonly pointing = inject(Pointing);
  private readonly camera = inject(CameraStore);
  private readonly notes = inject(BoardNotes);

  constructor() {
    const { client } = this.simulation;
    client.outcomes$.subscribe(({ cursor }) => {
      // The pointer may have taken over again while the key waited its turn.
      if (!cursor || this.pointing.movedByPage) return;
      this.pointing.cursor.set(cursor);
      this.pointing.byKeyboard.set(true);
      this.camera.reveal(cursor);
    });
    client.deaths$.subscribe(() => (this.pointing.movedByPage = true));
  }

  /** What a key does on the board, if anything. */
  actionFor(event: KeyboardEvent): (() => void) | undefined {
    if (event.key === 'Enter' && !event.altKey) return () => this.enter();
    const by = stepOf(event);
    return by && (() => this.step(by, event.shiftKey));
  }

  /** Selects the object under the pointer or the cursor. Says whether there is one. */
  async selectObject(): Promise<boolean> {
    const at = (!this.pointing.byKeyboard() && this.pointing.hovered()) || undefined;
    const command = { type: 'select-object', at, reach: OBJECT_REACH } as const;
    return !(await this.simulation.execute({ ...command, handover: this.handOver() }))?.unused;
  }

  /** Shows the cursor, in view. */
  wake(): void {
    this.findCursor();
    this.pointing.byKeyboard.set(true);
  }

  private findCursor(): void {
    const { pointing, camera } = this;
    if (!camera.shows(pointing.cursor())) pointing.moveCursor(camera.camera());
  }

  private handOver(): Handover | undefined {
    const { pointing } = this;
    if (!this.simulation.client.behind) this.findCursor();
    if (!pointing.movedByPage) return undefined;
    pointing.movedByPage = false;
    return { cursor: pointing.cursor(), hovered: pointing.cell() };
  }

  private async enter(): Promise<void> {
    const { editing, notes } = this;
    const outcome = await this.simulation.execute({
      type: 'enter',
      draws: ENTER_DRAWS[editing.tool()],
      state: editing.state(),
      ...editing.placing(),
      handover: this.handOver(),
    });
    const cursor = outcome?.unused && outcome.cursor;
    if (!cursor) return;
    const index = notes.labels().findIndex(({ x, y }) => x === cursor.x && y === cursor.y);
    notes.wanted$.next(index < 0 ? cursor : notes.keyOf(index));
  }

  private async step(by: Point, selecting: boolean): Promise<void> {
    const pans = this.editing.tool() === 'pan';
    const arrow = { type: 'arrow', by, selecting, pans, handover: this.handOver() } as const;
    if (!(await this.simulation.execute(arrow))?.unused) return;
    const { width, height } = this.camera.view();
    this.camera.pan({ x: Number(by.x) * width * PAN_SHARE, y: Number(by.y) * height * PAN_SHARE });
  }
}
