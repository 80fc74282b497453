import { inject, Injector } from '@angular/core';
import type { SetupNumber } from '../../../workers/protocol/session-api';
import { send } from '../../board/board';
import type { Action } from '../../core/actions/action';
import { Actions } from '../../core/actions/actions';
import { Finders } from '../../core/finders';
import { Panels } from '../../core/panels';

export function library(): void {
  const actions = inject(Actions);
  const setup = (number: SetupNumber, name: string): Action => ({
    id: `setup-${number}`,
    label: `Setup ${number}: ${name}`,
    icon: 'grid_view',
    run: send({ type: 'setup', number }),
  });
  const panel = {
    id: 'library',
    label: 'Library',
    icon: 'library_books',
    aliases: 'gallery collections import keep my patterns',
    pinned: true,
  } as const;
  actions.add(
    'Patterns',
    1,
    setup(1, 'R-pentomino'),
    setup(2, 'Gosper glider gun'),
    setup(3, 'Pulsar'),
  );
  actions.add(
    'Patterns',
    2,
    inject(Panels).action(panel, () => import('./library-panel'), true),
  );
  const injector = inject(Injector);
  inject(Finders).loaders.push(() =>
    import('./pattern-finder').then(({ PatternFinder }) => injector.get(PatternFinder).load()),
  );
}
