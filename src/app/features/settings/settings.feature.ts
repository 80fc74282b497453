import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function settings(): void {
  inject(Actions).add('File', 4.2, {
    id: 'settings',
    label: 'Settings…',
    icon: 'settings',
    aliases: 'preferences options',
    run: inject(Dialogs).opener(() => import('./settings-dialog')),
  });
}
