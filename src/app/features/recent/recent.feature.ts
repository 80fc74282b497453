import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function recent(): void {
  inject(Actions).add('File', 1.3, {
    id: 'recent',
    label: 'Recent boards…',
    icon: 'history',
    aliases: 'autosave history',
    run: inject(Dialogs).opener(() => import('./recent-dialog'), { width: '560px' }),
  });
}
