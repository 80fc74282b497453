import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function checker(): void {
  const open = inject(Dialogs).opener(() => import('./check-dialog'), { width: '760px' });
  const actions = inject(Actions);
  actions.add('Analyse', 3, {
    id: 'check',
    label: 'Check my program…',
    icon: 'fact_check',
    aliases: 'analyze test homework',
    run: () => open(),
  });
  actions.add('Analyse', 3.1, {
    id: 'mark-class',
    label: 'Mark a class…',
    icon: 'library_books',
    aliases: 'grade homework submissions students teacher',
    run: () => open('class'),
  });
}
