import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function share(): void {
  inject(Actions).add('File', 2.3, {
    id: 'share',
    label: 'Share…',
    icon: 'link',
    aliases: 'link url embed',
    run: inject(Dialogs).opener(() => import('./share-dialog'), { width: '680px' }),
  });
}
