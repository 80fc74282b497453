import { inject, Injectable, signal, type Type } from '@angular/core';
import type { Action } from './actions/action';
import type { LoadComponent } from './dialogs';
import { LOAD_FAILED, Notices } from './notices';

export interface Panel {
  readonly title: string;
  readonly component: Type<unknown>;
  /** It has no board's services, and so is not made anew when another board becomes active. */
  readonly isShared: boolean;
}

/** Which panel is open beside the board. A panel's code is loaded on first use. */
@Injectable({ providedIn: 'root' })
export class Panels {
  readonly current = signal<Panel | null>(null);
  private readonly notices = inject(Notices);

  /** An action that opens a panel under its label. If that is open, it starts afresh. */
  action(action: Omit<Action, 'run'>, load: LoadComponent, isShared = false): Action {
    const run = (): Promise<unknown> =>
      load().then(
        (module) => this.current.set({ title: action.label, component: module.default, isShared }),
        () => this.notices.warn(LOAD_FAILED),
      );
    return { ...action, run };
  }

  close(): void {
    this.current.set(null);
  }
}
