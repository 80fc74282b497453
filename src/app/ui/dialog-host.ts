import { ApplicationRef, DestroyRef, type Injector, type Type } from '@angular/core';
import { MatDialog, type MatDialogConfig } from '@angular/material/dialog';
import { firstValueFrom } from 'rxjs';

export function openDialog<Answer>(
  injector: Injector,
  component: Type<unknown>,
  config: MatDialogConfig,
): Promise<Answer | undefined> {
  const dialog = injector.get(MatDialog).open<unknown, unknown, Answer>(component, {
    width: '480px',
    maxWidth: 'calc(100vw - 16px)',
    // Keys typed right after it opens belong to the dialog, and right after it closes to the board.
    delayFocusTrap: false,
    exitAnimationDuration: 0,
    ...config,
    injector,
  });
  // A dialog cannot outlive the board that it is about.
  const release = injector.get(DestroyRef).onDestroy(() => dialog.close());
  // The dialog takes the focus once it is rendered, which must be before the next key.
  injector.get(ApplicationRef).tick();
  return firstValueFrom(dialog.afterClosed()).finally(release);
}
