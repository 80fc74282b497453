import { afterNextRender, Injector, type Type } from '@angular/core';
import { MatDialog, type MatDialogConfig } from '@angular/material/dialog';
import type { Observable } from 'rxjs';

/** `onFocused` is called once the dialog has taken the focus. */
export function openDialog<Answer>(
  injector: Injector,
  component: Type<unknown>,
  config: MatDialogConfig,
  onFocused: () => void,
): Observable<Answer | undefined> {
  const dialog = injector.get(MatDialog).open<unknown, unknown, Answer>(component, {
    width: '480px',
    // Keys typed right after it opens belong to the dialog, and right after it closes to the board.
    delayFocusTrap: false,
    exitAnimationDuration: 0,
    ...config,
  });
  afterNextRender(() => queueMicrotask(onFocused), { injector });
  return dialog.afterClosed();
}
