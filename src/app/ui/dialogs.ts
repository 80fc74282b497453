import { inject, Injectable, Injector, type Type } from '@angular/core';
import type { MatDialogConfig } from '@angular/material/dialog';
import { firstValueFrom } from 'rxjs';
import type { Confirmation } from './confirm-dialog';
import { LOAD_FAILED, Notices } from './notices';
import { holdKeys } from './type-ahead';

/** Opens dialogs, whose code and Material's dialog are loaded on first use. */
@Injectable({ providedIn: 'root' })
export class Dialogs {
  private readonly injector = inject(Injector);
  private readonly notices = inject(Notices);
  private loading = false;

  /** Resolves, when the dialog closes, to what it closed with. */
  async open<Answer>(
    component: Promise<Type<unknown>>,
    config: MatDialogConfig = {},
  ): Promise<Answer | undefined> {
    // A second press while the first still loads would stack two of the same dialog.
    if (this.loading) return undefined;
    this.loading = true;
    const releaseKeys = holdKeys();
    const loaded = await Promise.all([import('./dialog-host'), component]).catch(() => null);
    this.loading = false;
    if (!loaded) {
      releaseKeys(false);
      this.notices.warn(LOAD_FAILED);
      return undefined;
    }
    const [{ openDialog }, type] = loaded;
    this.notices.clear();
    try {
      return firstValueFrom(
        openDialog<Answer>(this.injector, type, config, () => releaseKeys(true)),
      );
    } catch (error) {
      // Otherwise the keyboard would stay dead.
      releaseKeys(false);
      throw error;
    }
  }

  async confirm(data: Confirmation): Promise<boolean> {
    const dialog = import('./confirm-dialog').then((m) => m.ConfirmDialog);
    return (await this.open(dialog, { data, role: 'alertdialog' })) === true;
  }
}
