import { effect, inject, Injectable, signal } from '@angular/core';
import { EMBEDDED } from '../embedded';
import { Links } from '../share/links';
import { SessionOptionsSync } from '../simulation/session-options';
import { SimulationService } from '../simulation/simulation-service';
import { Notices } from '../ui/notices';
import { Autosave } from './autosave';
import { StoredBoards } from './stored-boards';

/** A worker that dies this often in a minute would only die again. */
const MAX_RESTARTS = 3;
const RESTART_WINDOW_MS = 60_000;

/** Puts the right board in front of the person: on arrival, after a link, and after a crash. */
@Injectable({ providedIn: 'root' })
export class Startup {
  readonly firstVisit = signal(false);
  private readonly simulation = inject(SimulationService);
  private readonly options = inject(SessionOptionsSync);
  private readonly stored = inject(StoredBoards);
  private readonly autosave = inject(Autosave);
  private readonly links = inject(Links);
  private readonly notices = inject(Notices);
  private readonly embedded = inject(EMBEDDED);
  private deaths: number[] = [];

  constructor() {
    this.simulation.deaths$.subscribe(() => void this.recover());
    addEventListener('hashchange', () => this.links.present() && this.followLink());
    const check = effect(() => {
      const status = this.simulation.status();
      if (status?.accelerated === false) {
        this.notices.raise({
          text: 'This browser has no WebAssembly SIMD, so Life runs on the reference engine, which is slower.',
        });
      }
      if (status) check.destroy();
    });
  }

  async begin(): Promise<void> {
    const deaths = this.deaths;
    this.options.send();
    const restored = !this.embedded && (await this.stored.restoreLatest());
    if (deaths !== this.deaths) return;
    if (this.links.present()) return this.followLink(!restored);
    if (!restored) await this.showFirstSetup();
    this.firstVisit.set(!restored && !this.embedded);
    this.simulation.goLive();
    await this.autosave.watch();
  }

  /** The link's board gets a record of its own, so the visitor's work stays as it is. */
  private async followLink(boardIsBlank = false): Promise<void> {
    const { id } = this.autosave;
    await this.autosave.branch();
    const opened = await this.links.open(() => this.simulation.goLive());
    if (!opened) this.autosave.id = id;
    if (!opened && boardIsBlank) await this.showFirstSetup();
    await this.autosave.watch(opened ? () => this.links.forget() : undefined);
  }

  private showFirstSetup(): Promise<unknown> {
    return this.simulation.execute({ type: 'setup', number: 1 });
  }

  private async recover(): Promise<void> {
    const now = performance.now();
    this.deaths = [...this.deaths.filter((time) => now - time < RESTART_WINDOW_MS), now];
    this.autosave.stop();
    if (this.deaths.length > MAX_RESTARTS) {
      const action = { label: 'Reload', run: () => location.reload() };
      this.notices.raise({
        text: 'The engine keeps stopping, and was not restarted. Your last autosave is safe.',
        action,
      });
      return;
    }
    this.simulation.restart();
    this.notices.raise({
      text: 'The engine stopped unexpectedly. It was restarted with your last autosave.',
    });
    const packed = this.autosave.latest;
    if (!packed) return this.begin();
    this.options.send();
    if (!(await this.simulation.execute({ type: 'restore', packed }))) await this.autosave.branch();
    this.simulation.goLive();
    await this.autosave.watch();
  }
}
