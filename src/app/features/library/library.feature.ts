import { inject, Injector } from '@angular/core';
import { SETUPS } from '../../../life/library/setups';
import type { SetupNumber } from '../../../workers/protocol/session-api';
import { send } from '../../board/board';
import type { Action } from '../../core/actions/action';
import { Actions } from '../../core/actions/actions';
import { Finders } from '../../core/finders';
import { Panels } from '../../core/panels';

export function library(): void {
  const actions = inject(Actions);
  const setup = (number: SetupNumber): Action => ({
    id: `setup-${number}`,
    label: `Setup ${number}: ${SETUPS[number].name}`,
    picture: SETUPS[number].rle,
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
  actions.add('Patterns', 1, setup(1), setup(2), setup(3));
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
