import { computed, inject, Injectable, signal } from '@angular/core';
import { countIn, missingFrom, type Range } from '../../../life/search/ranges';
import { addTallies, emptyTally, type SearchSpec, type Tally } from '../../../life/search/tally';
import { ActiveBoard } from '../../board/board';
import { problemOf } from '../../core/notices';
import { Claims } from '../../core/persistence/claims';
import { JobPool } from '../../core/workers/job-pool';
import {
  keyOf,
  recallSearch,
  rememberSearch,
  SavedSearches,
  type SavedSearch,
} from './saved-searches';

const REFRESH_MS = 500;
/** The speed is the mean over this many refreshes. */
const SPEED_SAMPLES = 8;
const NOT_SAVED = 'The browser does not let this search be saved. Export it before you leave.';
const ELSEWHERE = 'This search is running in another browser tab. Pause it there first.';

/** This tab's search. It goes on while its panel is closed. */
@Injectable({ providedIn: 'root' })
export class SoupSearch {
  /** Only what has been saved is shown, so that a reload never takes anything away. */
  readonly tally = signal<Tally | null>(null);
  readonly goal = signal<number | null>(null);
  readonly soups = computed(() => countIn(this.tally()?.ranges ?? []));
  readonly isDone = computed(() => this.missingIn(this.tally()?.ranges ?? []).length === 0);
  readonly isRunning = signal(false);
  readonly soupsPerSecond = signal<number | null>(null);
  readonly problem = signal('');
  readonly earlier = signal<readonly SavedSearch[]>([]);
  readonly isLoaded = signal(false);

  private readonly board = inject(ActiveBoard);
  private readonly pool = new JobPool(() => this.board().load);
  private readonly saved = new SavedSearches();
  private readonly claims = new Claims();
  private latest: Tally | null = null;
  private isPausing = false;
  private running?: Promise<void>;

  constructor() {
    void this.listEarlier().then((earlier) => {
      const own = earlier.find(({ tally }) => keyOf(tally) === recallSearch());
      if (own) this.show(own);
      this.isLoaded.set(true);
    });
  }

  /** Goes on from what is saved of the same search, if anything is. */
  async start(spec: SearchSpec, goal: number | null): Promise<void> {
    const known = (await this.listEarlier()).find(({ tally }) => keyOf(tally) === keyOf(spec));
    this.show({ tally: known?.tally ?? emptyTally(spec), goal });
    if (!this.isDone()) this.resume();
    else this.problem.set('These soups have been searched before, so this is what was found.');
  }

  show({ tally, goal }: Omit<SavedSearch, 'savedAt'>): void {
    this.tally.set((this.latest = tally));
    this.goal.set(goal);
    this.soupsPerSecond.set(null);
    this.problem.set('');
    rememberSearch(tally);
  }

  /** A finished search goes on without end. */
  resume(): void {
    if (this.isDone()) this.goal.set(null);
    if (this.latest && !this.isRunning()) this.running = this.runAlone(this.latest);
  }

  async pause(): Promise<void> {
    this.isPausing = true;
    this.pool.stop();
    await this.running;
  }

  /** Puts the search among the earlier ones, to make room for another. */
  async putAside(): Promise<void> {
    await this.pause();
    await this.listEarlier();
    this.tally.set((this.latest = null));
  }

  async delete(spec: SearchSpec): Promise<void> {
    await this.saved.delete(spec);
    await this.listEarlier();
  }

  private async listEarlier(): Promise<readonly SavedSearch[]> {
    this.earlier.set(await this.saved.list().catch(() => []));
    return this.earlier();
  }

  private missingIn(done: readonly Range[]): Range[] {
    return missingFrom([0, this.goal() ?? Number.MAX_SAFE_INTEGER], done);
  }

  private async runAlone(start: Tally): Promise<void> {
    this.isRunning.set(true);
    this.isPausing = false;
    this.problem.set('');
    const isOurs = (await this.claims.take(`search ${keyOf(start)}`)) !== false;
    if (!isOurs) this.problem.set(ELSEWHERE);
    else if (!this.isPausing) await this.run(start);
    this.claims.keepOnly();
    this.isRunning.set(false);
  }

  private async run(start: Tally): Promise<void> {
    const { rule, symmetry, prefix } = start;
    const spec = { rule, symmetry, prefix };
    const waiting = this.missingIn(start.ranges);
    const samples: { time: number; soups: number }[] = [];
    let tally = start;
    const refresh = async (): Promise<void> => {
      const shown = (this.latest = tally);
      const now = { time: performance.now(), soups: countIn(shown.ranges) };
      const since = samples[0] ?? now;
      if (samples.push(now) > SPEED_SAMPLES) samples.shift();
      await this.saved.save(shown, this.goal()).catch(() => this.problem.set(NOT_SAVED));
      this.tally.set(shown);
      if (since === now) return;
      this.soupsPerSecond.set((1000 * (now.soups - since.soups)) / (now.time - since.time));
    };

    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    const failure = await this.pool.run<'search-soups'>({
      next(size) {
        const [from, until] = waiting.shift() ?? [];
        if (from === undefined || until === undefined) return null;
        const soups = Math.min(size, until - from);
        if (from + soups < until) waiting.unshift([from + soups, until]);
        return { type: 'search-soups', spec, from, soups };
      },
      done: (found) => (tally = addTallies(tally, found)),
    });
    clearInterval(timer);
    await refresh();
    if (failure && problemOf(failure)) this.problem.set(problemOf(failure, 'The search stopped.'));
  }
}
