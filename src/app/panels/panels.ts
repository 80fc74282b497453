import { inject, Injectable, signal, type Type } from '@angular/core';
import { LOAD_FAILED, Notices } from '../ui/notices';

export interface Panel {
  readonly id: string;
  readonly title: string;
  readonly component: Type<unknown>;
}

/** Which panel is open beside the board. A panel's code is loaded on first use. */
@Injectable({ providedIn: 'root' })
export class Panels {
  readonly current = signal<Panel | null>(null);
  private readonly notices = inject(Notices);

  /** Opening a panel that is open starts it afresh. */
  open(id: string, title: string, component: Promise<Type<unknown>>): void {
    component.then(
      (loaded) => this.current.set({ id, title, component: loaded }),
      () => this.notices.warn(LOAD_FAILED),
    );
  }

  close(): void {
    this.current.set(null);
  }
}
