import { inject, Injectable, signal } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import type { Result } from '../../life/errors/result';

export const LOAD_FAILED =
  'That part of the app could not be loaded. Check the connection, and reload.';

export interface Banner {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/** Everything that the app tells the person outside a dialog. */
@Injectable({ providedIn: 'root' })
export class Notices {
  /** Conditions that last, each shown until it is dismissed. */
  readonly banners = signal<readonly Banner[]>([]);
  private readonly snackBar = inject(MatSnackBar);

  /** News that may pass unread. */
  tell(text: string): void {
    this.snackBar.open(text, undefined, { duration: 3000 + 40 * text.length });
  }

  /** A refusal or a warning, which stays until it is dismissed or replaced. */
  warn(text: string): void {
    this.snackBar.open(text, 'Dismiss', { politeness: 'assertive' });
  }

  /** The value of a result, or undefined once its failure has been reported. */
  unwrap<Value>(result: Result<Value>): Value | undefined {
    if (result.ok) return result.value;
    if (!result.cancelled) this.warn(result.message);
    return undefined;
  }

  clear(): void {
    this.snackBar.dismiss();
  }

  raise(banner: Banner): void {
    this.banners.update((shown) => [...shown.filter(({ text }) => text !== banner.text), banner]);
  }

  lower(text: string): void {
    this.banners.update((shown) => shown.filter((banner) => banner.text !== text));
  }
}
