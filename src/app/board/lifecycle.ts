import { inject, Injectable, signal } from '@angular/core';
import { first } from 'rxjs';
import { quote } from '../../life/errors/life-error';
import { Notices, RELOAD } from '../core/notices';
import { Autosave } from './autosave';
import { Simulation } from './simulation';

/**
 * Brings one board up, and back after a crash.
 *
 *     opening ─→ ready ─the worker dies→ opening, or stopped if it keeps dying
 */
@Injectable()
export class Lifecycle {
  readonly state = signal<'opening' | 'ready' | 'stopped'>('opening');
  private readonly simulation = inject(Simulation);
  private readonly autosave = inject(Autosave);
  private readonly notices = inject(Notices);

  /** `find` opens what the board should show. It is also the last resort after a crash. */
  start(find: () => Promise<unknown>): Promise<void> {
    const { client } = this.simulation;
    client.deaths$.subscribe((restarts) => (restarts ? this.recover(find) : this.stop()));
    client.generations$.pipe(first()).subscribe(({ status }) => {
      const text =
        'This browser has no WebAssembly SIMD, so Life runs on the reference engine, which is slower.';
      if (!status.accelerated) this.notices.raise({ text });
    });
    this.simulation.configure();
    return this.open(find);
  }

  /** The person's commands wait until `find` has ended. */
  open(find: () => Promise<unknown>): Promise<void> {
    const { simulation } = this;
    const before = simulation.opening;
    this.state.set('opening');
    const opening = Promise.allSettled([before ? before.then(find) : find()]).then(() => {
      if (simulation.opening !== opening) return;
      simulation.opening = undefined;
      if (this.state() === 'opening') this.state.set('ready');
    });
    return (simulation.opening = opening);
  }

  private recover(find: () => Promise<unknown>): Promise<void> {
    const { simulation } = this;
    const { latest } = this.autosave;
    const text = `${this.engine()} stopped unexpectedly. It was restarted with your last autosave.`;
    this.notices.raise({ text });
    simulation.configure(true);
    return this.open(async () => {
      const isShown = latest && latest.boardId === simulation.status()?.boardId;
      const restored = isShown && (await simulation.client.execute({ type: 'restore', ...latest }));
      if (!(restored && restored.ok) && !(await this.autosave.reopen())) await find();
    });
  }

  private engine(): string {
    const { isActive, name } = this.simulation;
    return isActive() ? 'The engine' : `The engine of ${name() ? quote(name()) : 'another tab'}`;
  }

  private stop(): void {
    this.state.set('stopped');
    const text = `${this.engine()} keeps stopping, and was not restarted. Your last autosave is safe.`;
    this.notices.raise({ text, action: RELOAD });
  }
}
