import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Panels } from '../../core/panels';

export function rule(): void {
  const action = {
    id: 'rule',
    label: 'Rule',
    icon: 'rule',
    aliases: 'table wireworld history',
  } as const;
  inject(Actions).add(
    'Board',
    1,
    inject(Panels).action(action, () => import('./rule-panel')),
  );
}
