import { inject, Injectable, InjectionToken, type Injector, type Type } from '@angular/core';
import type { MatDialogConfig } from '@angular/material/dialog';
import type { Confirmation } from '../ui/confirm-dialog';
import { fetchIcons } from '../ui/icon';
import { LOAD_FAILED, Notices } from './notices';

export type LoadComponent = () => Promise<{ default: Type<unknown> }>;

/** Gives a dialog the services of the board that it is about. */
export const DIALOG_INJECTOR = new InjectionToken<() => Injector>('dialog injector');

/** Opens dialogs. Their code is left out of the first load, and fetched soon after it. */
@Injectable({ providedIn: 'root' })
export class Dialogs {
  /** A dialog's code is on its way. What is typed meanwhile is meant for it, not for the board. */
  loading = false;
  private readonly injector = inject(DIALOG_INJECTOR);
  private readonly notices = inject(Notices);
  private host?: typeof import('../ui/dialog-host');
  private readonly components = new Map<LoadComponent, Type<unknown> | undefined>();
  private readonly confirmation = this.opener(() => import('../ui/confirm-dialog'), {
    role: 'alertdialog',
  });
  readonly askName = this.opener<string>(() => import('../ui/name-dialog'));

  /** Returns a function that opens the dialog, and resolves to what it closes with. */
  opener<Answer>(
    load: LoadComponent,
    config: MatDialogConfig = {},
  ): (data?: unknown) => Promise<Answer | undefined> {
    this.components.set(load, undefined);
    return async (data = config.data) => {
      // A second press while the first still loads would stack two of the same dialog.
      if (this.loading) return undefined;
      if (!this.components.get(load)) {
        this.loading = true;
        await this.fetch(load).catch(() => this.notices.warn(LOAD_FAILED));
        this.loading = false;
      }
      const component = this.components.get(load);
      if (!component) return undefined;
      this.notices.clear();
      const injector = config.injector ?? this.injector();
      return this.host?.openDialog<Answer>(injector, component, { ...config, data });
    };
  }

  async confirm(question: Confirmation): Promise<boolean> {
    return (await this.confirmation(question)) === true;
  }

  /** A fetched dialog opens within the key press or click that asks for it. */
  async prefetch(): Promise<void> {
    void fetchIcons();
    await Promise.allSettled([...this.components.keys()].map((load) => this.fetch(load)));
  }

  private async fetch(load: LoadComponent): Promise<void> {
    const [host, module] = await Promise.all([import('../ui/dialog-host'), load()]);
    this.host = host;
    this.components.set(load, module.default);
  }
}
