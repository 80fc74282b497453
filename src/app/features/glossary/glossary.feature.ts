import { inject, Injector } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Finders } from '../../core/finders';
import { Panels } from '../../core/panels';

export function glossary(): void {
  const injector = inject(Injector);
  const action = inject(Panels).action(
    { id: 'glossary', label: 'Glossary', icon: 'notes', aliases: 'terms words' },
    () => import('./glossary-panel'),
    true,
  );
  inject(Actions).add('Help', 1.15, action);
  inject(Finders).loaders.push(() =>
    import('./term-search').then(({ TermSearch }) => injector.get(TermSearch).finder(action)),
  );
}
