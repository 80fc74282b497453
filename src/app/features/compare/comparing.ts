import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import type { ErrorData } from '../../../life/errors/life-error';
import type { Camera } from '../../../life/view/camera';
import { Boards, type Board } from '../../board/board';
import type { CameraStore } from '../../board/camera-store';
import { TimeLink } from './time-link';

/** Links the time and the camera of the active board and its partner, for as long as it lives. */
@Injectable()
export class Comparing {
  private readonly boards = inject(Boards);
  readonly problem = signal<ErrorData | null>(null);
  /** The generation at which each of the two was when the comparison began. */
  private readonly starts = computed(
    () => new Map(this.pair().map((board) => [board, untracked(board.status)?.generation])),
  );
  private readonly pair = computed(() => this.boards.shown(), {
    equal: (a, b) => a.length === b.length && a.every((board, at) => board === b[at]),
  });
  /** The pair that keeps its distance in time. */
  private readonly keptApart = signal<readonly Board[] | null>(null);

  /** How many generations the partner was ahead of the active board. */
  readonly distance = computed(() => {
    const starts = this.starts();
    const own = starts.get(this.boards.active());
    const partner = this.boards.partner();
    const other = partner ? starts.get(partner) : undefined;
    return own === undefined || other === undefined ? 0n : other - own;
  });
  readonly isApart = computed(() => this.keptApart() === this.pair());

  constructor() {
    this.linkTime();
    this.linkCameras();
    this.handOverTheRun();
  }

  /** Compares the two as they stood, and not at one generation. */
  keepApart(apart: boolean): void {
    this.keptApart.set(apart ? this.pair() : null);
  }

  private linkTime(): void {
    effect((onCleanup) => {
      const leader = this.boards.active();
      const follower = this.boards.partner();
      const offset = this.distance();
      // A restarted worker knows nothing of the link, so it is made anew.
      const isReady = ({ lifecycle }: Board): boolean => lifecycle.state() === 'ready';
      if (!follower || !isReady(leader) || !isReady(follower)) return;
      const isApart = this.isApart();
      untracked(() => {
        const { client } = follower.simulation;
        const link = new TimeLink(leader.simulation.client, client, isApart ? offset : 0n);
        link.problem$.subscribe((error) => this.problem.set(error && client.explain(error)));
        onCleanup(() => link.end());
      });
    });
  }

  /** Whichever camera has moved takes the other along. At first, the active one counts. */
  private linkCameras(): void {
    let last: { camera: Camera; other: CameraStore } | undefined;
    effect(() => {
      const own = this.boards.active().camera;
      const other = this.boards.partner()?.camera;
      // A board that is still opening has no view yet.
      if (!other || !this.boards.active().status()?.boardId) return;
      const from = own.camera() === last?.camera && other === last.other ? other : own;
      const to = from === own ? other : own;
      const camera = from.camera();
      last = { camera, other };
      if (to.camera() !== camera) to.set(camera);
    });
  }

  /** Only the active board runs, so when the two change parts it takes over the run. */
  private handOverTheRun(): void {
    let before = untracked(this.boards.active);
    effect(() => {
      const leader = this.boards.active();
      untracked(() => {
        const wasRunning = before.status()?.activity === 'running';
        if (before === this.boards.partner() && wasRunning) void leader.execute({ type: 'start' });
      });
      before = leader;
    });
  }
}
