import { inject, Injectable, Injector, type Type } from '@angular/core';
import type { MatDialogConfig } from '@angular/material/dialog';
import { firstValueFrom } from 'rxjs';
import type { Confirmation } from './confirm-dialog';
import { LOAD_FAILED, Notices } from './notices';

/** Opens dialogs, whose code and Material's dialog are loaded on first use. */
@Injectable({ providedIn: 'root' })
export class Dialogs {
  private readonly injector = inject(Injector);
  private readonly notices = inject(Notices);

  /** Resolves, when the dialog closes, to what it closed with. */
  async open<Answer>(
    component: Promise<Type<unknown>>,
    config: MatDialogConfig = {},
  ): Promise<Answer | undefined> {
    const loaded = await Promise.all([import('./dialog-host'), component]).catch(() => null);
    if (!loaded) {
      this.notices.warn(LOAD_FAILED);
      return undefined;
    }
    const [{ openDialog }, type] = loaded;
    this.notices.clear();
    return firstValueFrom(openDialog<Answer>(this.injector, type, config));
  }

  async confirm(data: Confirmation): Promise<boolean> {
    const dialog = import('./confirm-dialog').then((m) => m.ConfirmDialog);
    return (await this.open(dialog, { data, role: 'alertdialog' })) === true;
  }
}
