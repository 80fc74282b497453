import { inject, Injectable, signal } from '@angular/core';
import { MatSnackBar } from '@angular/material/snack-bar';
import { describeError } from '../../life/errors/messages';
import type { Result } from '../../life/errors/result';

export const LOAD_FAILED =
  'That part of the app could not be loaded. Check the connection, and reload.';

export const RELOAD = { label: 'Reload', run: () => location.reload() };

/** Why something failed, after an optional lead-in. Empty if it worked or was cancelled. */
export function problemOf(result: Result<unknown>, leadIn = ''): string {
  if (result.ok || result.error.code === 'cancelled') return '';
  return `${leadIn} ${describeError(result.error)}`.trim();
}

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

  /** A refusal or a warning, which stays until it is replaced, or dismissed by what this returns. */
  warn(text: string): () => void {
    const shown = this.snackBar.open(text, 'Dismiss', { politeness: 'assertive' });
    return () => shown.dismiss();
  }

  /** The value of a result, or undefined once its failure has been reported. */
  unwrap<Value>(result: Result<Value>): Value | undefined {
    if (result.ok) return result.value;
    if (problemOf(result)) this.warn(problemOf(result));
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
