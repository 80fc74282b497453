import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function help(): void {
  const actions = inject(Actions);
  const dialogs = inject(Dialogs);
  const rules = dialogs.opener(() => import('./rules-dialog'), { width: '560px' });
  const about = dialogs.opener(() => import('./about-dialog'));
  actions.add('Help', 1.1, { id: 'rules', label: 'The rules', icon: 'menu_book', run: rules });
  actions.add('Help', 3, { id: 'about', label: 'About', icon: 'info', run: about });
}
