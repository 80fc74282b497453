import { Injectable } from '@angular/core';
import { BehaviorSubject } from 'rxjs';
import type { Draft } from '../../../workers/protocol/session-api';

/**
 * How long each kind of change waits: so many times the cost of the last save, within limits. While
 * the person goes on drawing, a costly save waits longer, up to `whileDrawingMs` in all.
 */
const DELAYS = {
  edit: { factor: 40, minMs: 50, maxMs: 2000, whileDrawingMs: 8000 },
  view: { factor: 0, minMs: 400, maxMs: 400, whileDrawingMs: 8000 },
  run: { factor: 50, minMs: 1500, maxMs: 4000, whileDrawingMs: 8000 },
  /** A large board gets so little time in the background that it has little to lose. */
  'background-run': { factor: 300, minMs: 1500, maxMs: 30_000, whileDrawingMs: 60_000 },
};
const RETRY_MS = 2000;
/** A save that costs this much makes drawing stutter, so it waits for a pause of this length. */
const COSTLY = { fromMs: 15, pauseMs: 600 };

/** When any board was last edited. All savers share one, as they share the page's thread. */
@Injectable({ providedIn: 'root' })
export class LastEdit {
  at = -Infinity;
}

export type Change = keyof typeof DELAYS;

/**
 * Decides when a board is saved, and holds each draft until it is stored.
 *
 *     saved ─change→ due ─timer→ saving ─→ saved, or due if there was another change
 *                                  ↑   └─→ failed ─timer┐
 *                                  └────────────────────┘
 */
export class Saver {
  readonly state$ = new BehaviorSubject<'saved' | 'due' | 'saving' | 'failed'>('saved');
  private readonly unwritten = new Map<string, Draft>();
  /** The changes that no draft has yet, and those that the draft now being taken will have. */
  private changes = new Set<Change>();
  private taking = new Set<Change>();
  private timer?: { handle: ReturnType<typeof setTimeout>; dueAt: number };
  private saving = Promise.resolve(true);
  private costMs = 0;
  /** When `changes` must be saved, even if the drawing has not paused. */
  private deadline = Infinity;
  private closed = false;

  /** `take` gives null if there is nothing to save. Either may reject, and is then tried again. */
  constructor(
    private readonly take: () => Promise<Draft | null>,
    private readonly write: (draft: Draft) => Promise<void>,
    private readonly lastEdit: LastEdit,
  ) {}

  /** Leaving the page now would lose an edit. */
  get atRisk(): boolean {
    const edited = [...this.unwritten.values()].some((draft) => draft.edited);
    return edited || this.changes.has('edit') || this.taking.has('edit');
  }

  changed(change: Change): void {
    const { factor, minMs, maxMs, whileDrawingMs } = DELAYS[change];
    const now = performance.now();
    if (change === 'edit') this.lastEdit.at = now;
    this.deadline = Math.min(this.deadline, now + whileDrawingMs);
    this.changes.add(change);
    if (this.state$.value === 'saving') return;
    this.schedule(Math.min(maxMs, Math.max(minMs, factor * this.costMs)));
    if (this.state$.value === 'saved') this.state$.next('due');
  }

  /** Stores a board that is no longer on show. */
  keep(draft: Draft): void {
    this.hold(draft);
    void this.flush();
  }

  /** Saves now, and says whether everything is stored. */
  flush(): Promise<boolean> {
    return (this.saving = this.saving.then(() => this.save()));
  }

  /** A save that is under way fails when its board ends. That is neither reported nor tried again. */
  close(): void {
    this.closed = true;
    this.state$.complete();
    this.clearTimer();
  }

  private clearTimer(): void {
    clearTimeout(this.timer?.handle);
    this.timer = undefined;
  }

  private schedule(delayMs: number): void {
    const dueAt = performance.now() + delayMs;
    if (this.closed || (this.timer && this.timer.dueAt <= dueAt)) return;
    this.clearTimer();
    this.timer = { handle: setTimeout(() => this.saveInPause(), delayMs), dueAt };
  }

  private saveInPause(): void {
    const waitMs = Math.min(this.lastEdit.at + COSTLY.pauseMs, this.deadline) - performance.now();
    this.timer = undefined;
    if (this.costMs >= COSTLY.fromMs && waitMs > 0) this.schedule(waitMs);
    else void this.flush();
  }

  /** A restarted worker does not know that its board was edited. */
  private hold(draft: Draft): void {
    const edited = draft.edited || !!this.unwritten.get(draft.boardId)?.edited;
    this.unwritten.set(draft.boardId, { ...draft, edited });
  }

  private async save(): Promise<boolean> {
    this.clearTimer();
    this.state$.next('saving');
    let stored = await this.takeChanges();
    for (const [boardId, draft] of [...this.unwritten]) {
      try {
        await this.write(draft);
        if (this.unwritten.get(boardId) === draft) this.unwritten.delete(boardId);
      } catch {
        stored = false;
      }
    }
    this.state$.next(stored ? 'saved' : 'failed');
    if (stored) for (const change of this.changes) this.changed(change);
    else this.schedule(RETRY_MS);
    return stored;
  }

  private async takeChanges(): Promise<boolean> {
    if (this.changes.size === 0) return true;
    const start = performance.now();
    this.taking = this.changes;
    this.changes = new Set();
    this.deadline = Infinity;
    try {
      const draft = await this.take();
      // An unedited board that has given way to another is of no more use.
      for (const [boardId, { edited }] of this.unwritten)
        if (!edited) this.unwritten.delete(boardId);
      if (draft) this.hold(draft);
      return true;
    } catch {
      for (const change of this.taking) this.changes.add(change);
      return false;
    } finally {
      this.taking = new Set();
      this.costMs = performance.now() - start;
    }
  }
}
