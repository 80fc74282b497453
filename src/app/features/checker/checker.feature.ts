import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function checker(): void {
  inject(Actions).add('Analyse', 3, {
    id: 'check',
    label: 'Check my program…',
    icon: 'fact_check',
    aliases: 'analyze test homework',
    run: inject(Dialogs).opener(() => import('./check-dialog'), { width: '760px' }),
  });
}
