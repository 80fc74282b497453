import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Panels } from '../../core/panels';

export function soupSearch(): void {
  const action = inject(Panels).action(
    { id: 'search-soups', label: 'Search soups', icon: 'science', aliases: 'apgsearch catagolue' },
    () => import('./search-panel'),
  );
  inject(Actions).add('Analyse', 2, action);
}
