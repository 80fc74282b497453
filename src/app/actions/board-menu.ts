import { inject } from '@angular/core';
import { Dialogs } from '../ui/dialogs';
import type { Menu } from './action';

export function boardMenu(): Menu {
  const dialogs = inject(Dialogs);
  const shape = (data: 'size' | 'edges') => () =>
    dialogs.open(
      import('../setup/board-dialog').then((m) => m.BoardDialog),
      { data, width: '560px' },
    );
  return {
    label: 'Board',
    icon: 'grid_on',
    groups: [
      [
        { id: 'size', label: 'Size…', icon: 'aspect_ratio', run: shape('size') },
        { id: 'edges', label: 'Edges…', icon: 'border_outer', run: shape('edges') },
        {
          id: 'rule',
          label: 'Rule…',
          icon: 'rule',
          run: () =>
            dialogs.open(
              import('../setup/rule-dialog').then((m) => m.RuleDialog),
              { width: '560px' },
            ),
        },
      ],
      [
        {
          id: 'random',
          label: 'Random…',
          icon: 'casino',
          run: () => dialogs.open(import('../setup/random-dialog').then((m) => m.RandomDialog)),
        },
      ],
    ],
  };
}
