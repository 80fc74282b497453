import { Injector, type Type } from '@angular/core';
import { MatDialog, type MatDialogConfig } from '@angular/material/dialog';
import type { Observable } from 'rxjs';

export function openDialog<Answer>(
  injector: Injector,
  component: Type<unknown>,
  config: MatDialogConfig,
): Observable<Answer | undefined> {
  return injector
    .get(MatDialog)
    .open<unknown, unknown, Answer>(component, {
      width: '480px',
      // Keys typed right after a shortcut belong to the dialog.
      delayFocusTrap: false,
      ...config,
    })
    .afterClosed();
}
