import { inject, Injectable } from '@angular/core';
import type { Point } from '../../life/patterns/geometry';
import type { Handover } from '../../workers/protocol/session-api';
import { CameraStore } from './camera-store';
import { Editing } from './editing';
import { Pointing } from './pointing';
import { Simulation } from './simulation';

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1n, y: 0n },
  ArrowRight: { x: 1n, y: 0n },
  ArrowUp: { x: 0n, y: -1n },
  ArrowDown: { x: 0n, y: 1n },
};
const LONG_STEP = 10n;
/** The share of the view that an arrow key pans by, with the pan tool. */
const PAN_SHARE = 0.1;

/** The board by keyboard. What an arrow or Enter does depends on the board, so the session decides. */
@Injectable()
export class CursorKeys {
  private readonly simulation = inject(Simulation);
  private readonly editing = inject(Editing);
  private readonly pointing = inject(Pointing);
  private readonly camera = inject(CameraStore);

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
  actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined {
    const arrow = ARROWS[key];
    if (altKey) return undefined;
    if (key === 'Enter') return () => this.enter();
    const length = ctrlKey || metaKey ? LONG_STEP : 1n;
    return arrow && (() => this.step({ x: arrow.x * length, y: arrow.y * length }, shiftKey));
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

  private enter(): void {
    const tool = this.editing.tool();
    const draws =
      tool === 'line' || tool === 'rectangle' || tool === 'pick'
        ? tool
        : tool === 'erase'
          ? 0
          : 'toggle';
    const mode = this.editing.pasteMode();
    const state = this.editing.state();
    void this.simulation.execute({ type: 'enter', draws, state, mode, handover: this.handOver() });
  }

  private async step(by: Point, selecting: boolean): Promise<void> {
    const pans = this.editing.tool() === 'pan';
    const arrow = { type: 'arrow', by, selecting, pans, handover: this.handOver() } as const;
    if (!(await this.simulation.execute(arrow))?.unused) return;
    const { width, height } = this.camera.view();
    this.camera.pan({ x: Number(by.x) * width * PAN_SHARE, y: Number(by.y) * height * PAN_SHARE });
  }
}
