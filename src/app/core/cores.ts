import { computed, inject, Injectable, signal } from '@angular/core';
import { MAX_THREADS } from '../../life/common/limits';
import { Settings } from './settings/settings';

/** How long the page keeps a core after an event. A key is soon dealt with, but a pointer goes on to click. */
const IN_USE_MS = { pointermove: 1000, pointerdown: 1000, wheel: 1000, keydown: 50 };
/** Of one core, for all background tabs together, where the active board and the page take the rest. */
const MIN_SPARE = { whileRunning: 0.04, whilePaused: 0.5 };

/** Whether an engine on so many threads leaves the page and the painter too little of the machine. */
export const isCrowded = (threads: number): boolean =>
  navigator.hardwareConcurrency <= Math.max(2, threads);

/** What the active board asks of the machine. */
export interface BoardLoad {
  readonly isRunning: boolean;
  /** It takes a whole core, and a click on it may come at any moment. */
  readonly isBusyUnderPointer: boolean;
}

/** Decides how many threads an engine may use, so that the page always has a core when it needs one. */
@Injectable({ providedIn: 'root' })
export class Cores {
  readonly count = Math.min(MAX_THREADS, navigator.hardwareConcurrency || 1);
  readonly isIsolated = globalThis.crossOriginIsolated === true;
  private readonly settings = inject(Settings);

  private readonly isInUse = signal(false);

  /** The most that is ever used. Of two cores, the second is lent while nobody touches the page. */
  readonly most = computed(
    () => this.settings.get('threads') ?? (this.count === 2 ? 2 : Math.max(1, this.count - 1)),
  );
  readonly maxThreads = computed(() => (this.isIsolated ? this.most() : 1));

  constructor() {
    let timer: ReturnType<typeof setTimeout>;
    let until = 0;
    const notice = (ms: number): void => {
      this.isInUse.set(true);
      until = Math.max(until, performance.now() + ms);
      clearTimeout(timer);
      timer = setTimeout(() => this.isInUse.set(false), until - performance.now());
    };
    for (const [type, ms] of Object.entries(IN_USE_MS))
      addEventListener(type, () => notice(ms), { capture: true, passive: true });
  }

  /** For a search or a sweep, which share no memory. A page in use keeps a core, and so does its board. */
  forBackground({ isRunning, isBusyUnderPointer }: BoardLoad): number {
    if (!isRunning && !this.isInUse()) return this.most();
    const fewest = isBusyUnderPointer && this.isInUse() ? 0 : 1;
    return Math.max(fewest, Math.min(this.most(), this.count - 2));
  }

  /** The share of a core for each of `count` boards that run in the background. */
  timeForEach(count: number, isActiveRunning: boolean): number {
    // The page and the painter need a core each.
    const spare = isActiveRunning
      ? Math.max(MIN_SPARE.whileRunning, this.count - 2 - this.maxThreads())
      : Math.max(MIN_SPARE.whilePaused, this.count - 2);
    return Math.min(1, spare / Math.max(1, count));
  }

  /** While a board is paused, all its work comes from a click or a key. */
  threadsFor(isRunning: boolean): number {
    const spared = Math.max(1, Math.min(this.maxThreads(), this.count - 1));
    return isRunning && !this.isInUse() ? this.maxThreads() : spared;
  }
}
