import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { shortCount } from '../../life/common/integers';
import type { Packed } from '../../life/session/commands-api';
import { CameraStore } from '../board/camera-store';
import { EMBEDDED } from '../embedded';
import { SimulationService } from '../simulation/simulation-service';
import { Notices } from '../ui/notices';
import { describeBoard, plural } from '../ui/text';
import { Database } from './database';
import { newId, RECORD_VERSION } from './records';
import { rememberTab } from './tab-memory';

const AFTER_CHANGE_MS = 400;
const WHILE_RUNNING_MS = 1500;
/** Saving a large running board takes this share of the time at most. Edits do not wait for it. */
const RUNNING_SHARE = 0.02;

export const STORAGE_WARNING =
  'Your work is not being saved: the browser’s storage is full or blocked. Use File, Save to keep it.';

/** Writes the board to a record that belongs to this tab alone, shortly after each change. */
@Injectable({ providedIn: 'root' })
export class Autosave {
  private readonly simulation = inject(SimulationService);
  private readonly camera = inject(CameraStore);
  private readonly database = inject(Database);
  private readonly notices = inject(Notices);
  private readonly embedded = inject(EMBEDDED);

  /** The last state taken, also where it could not be stored. A restarted worker gets it back. */
  latest?: Packed;
  id = newId();
  /** The state when watching began or the last save was made. Null while not watching. */
  private readonly saved = signal<{ revision: number; edits: number; moves: number } | null>(null);
  private readonly state = computed(() => {
    const { revision = 0, edits = 0 } = this.simulation.status() ?? {};
    return { revision, edits, moves: this.camera.moves() };
  });
  /** Set while the board is a link's, which is saved only once the visitor edits it. */
  private onFirstEdit?: () => void;
  private timer?: { handle: ReturnType<typeof setTimeout>; dueAt: number };
  private saving: Promise<unknown> = Promise.resolve();
  private costMs = 0;
  private warned = false;

  constructor() {
    effect(() => {
      const [now, saved, paused] = [this.state(), this.saved(), this.simulation.paused()];
      if (!this.isDirty()) return;
      const quiet = paused || now.edits !== saved?.edits;
      untracked(() =>
        this.schedule(
          quiet ? AFTER_CHANGE_MS : Math.max(WHILE_RUNNING_MS, this.costMs / RUNNING_SHARE),
        ),
      );
    });
    document.addEventListener('visibilitychange', () => document.hidden && this.flush());
  }

  /** Takes the board as it is now for saved, and watches for changes. */
  async watch(onFirstEdit?: () => void): Promise<void> {
    await this.simulation.settled();
    this.onFirstEdit = onFirstEdit;
    this.saved.set(this.state());
    this.latest = (await this.take()) ?? this.latest;
  }

  stop(): void {
    this.saved.set(null);
  }

  /** Leaves this tab's record as it is: the next save makes another. */
  async branch(): Promise<void> {
    await this.flush();
    this.stop();
    this.id = newId();
  }

  /** Saves now, and says whether the board is safely stored. */
  flush(): Promise<boolean> {
    clearTimeout(this.timer?.handle);
    this.timer = undefined;
    const done = this.saving.then(() => (this.isDirty() ? this.save() : !this.warned));
    this.saving = done;
    return done;
  }

  private isDirty(): boolean {
    const [now, saved] = [this.state(), this.saved()];
    if (!saved || now.edits !== saved.edits) return saved !== null;
    return !this.onFirstEdit && (now.revision !== saved.revision || now.moves !== saved.moves);
  }

  private schedule(delayMs: number): void {
    const dueAt = performance.now() + delayMs;
    if (this.timer && this.timer.dueAt <= dueAt) return;
    clearTimeout(this.timer?.handle);
    this.timer = { handle: setTimeout(() => void this.flush(), delayMs), dueAt };
  }

  private take(): Promise<Packed | undefined> {
    return this.simulation.query({ type: 'pack', camera: this.camera.camera(), withOrigin: true });
  }

  private async save(): Promise<boolean> {
    const [start, status, id] = [performance.now(), this.simulation.status(), this.id];
    this.saved.set(this.state());
    const packed = await this.take();
    this.costMs = performance.now() - start;
    if (!packed || !status) return false;
    this.latest = packed;
    if (this.embedded) return true;

    const { generation, population, rule, edges, info } = status;
    const summary = `Generation ${shortCount(generation)}, ${plural(population, 'cell')}, ${rule.name}, ${describeBoard(edges)}`;
    try {
      const record = {
        version: RECORD_VERSION,
        id,
        savedAt: Date.now(),
        name: info.name,
        summary,
      } as const;
      await this.database.put('boards', { ...record, packed: new Blob([packed]) });
    } catch {
      if (!this.warned) this.notices.raise({ text: STORAGE_WARNING });
      this.warned = true;
      return false;
    }
    rememberTab({ id, owned: true });
    this.notices.lower(STORAGE_WARNING);
    this.warned = false;
    this.onFirstEdit?.();
    this.onFirstEdit = undefined;
    return true;
  }
}
