import { inject } from '@angular/core';
import { ActiveBoard } from '../../board/board';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function setup(): void {
  const actions = inject(Actions);
  const dialogs = inject(Dialogs);
  const board = inject(ActiveBoard);
  const shape = dialogs.opener(() => import('./board-dialog'), { width: '560px' });
  const soup = dialogs.opener(() => import('./random-dialog'));
  actions.add('File', 1.1, { id: 'new', label: 'New…', icon: 'add', run: () => shape('new') });
  actions.add(
    'Board',
    1,
    {
      id: 'size',
      label: 'Size…',
      icon: 'aspect_ratio',
      aliases: 'resize',
      run: () => shape('size'),
    },
    {
      id: 'edges',
      label: 'Edges…',
      icon: 'border_outer',
      aliases: 'torus wrap',
      run: () => shape('edges'),
    },
  );
  actions.add('Board', 2, {
    id: 'random',
    label: 'Random…',
    icon: 'casino',
    aliases: 'soup random fill',
    run: () => soup('random'),
  });
  actions.add('Selection', 1.3, {
    id: 'fill',
    label: 'Fill at random…',
    icon: 'casino',
    enabled: () => board().editing.selection() !== null,
    run: () => soup('fill'),
  });
}
