import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function imageExport(): void {
  inject(Actions).add('File', 2.2, {
    id: 'export',
    label: 'Export…',
    icon: 'image',
    aliases: 'image picture png svg gif',
    run: inject(Dialogs).opener(() => import('./export-dialog')),
  });
}
