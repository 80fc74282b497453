import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Panels } from '../../core/panels';

export function sweep(): void {
  const action = inject(Panels).action(
    { id: 'sweep', label: 'Sweep', icon: 'scatter_plot', aliases: 'density experiment trials' },
    () => import('./sweep-panel'),
  );
  inject(Actions).add('Analyse', 2, action);
}
