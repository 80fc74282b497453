import { inject } from '@angular/core';
import { Dialogs } from '../ui/dialogs';
import type { Menu } from './action';

export function helpMenu(): Menu {
  const dialogs = inject(Dialogs);
  return {
    label: 'Help',
    icon: 'help',
    groups: [
      [
        {
          id: 'rules',
          label: 'The rules',
          icon: 'menu_book',
          run: () =>
            dialogs.open(
              import('../help/rules-dialog').then((m) => m.RulesDialog),
              { width: '560px' },
            ),
        },
        {
          id: 'shortcuts',
          label: 'Keyboard shortcuts',
          icon: 'keyboard',
          keys: ['?'],
          run: () =>
            dialogs.open(
              import('../help/shortcuts-dialog').then((m) => m.ShortcutsDialog),
              { width: '840px', maxWidth: 'calc(100vw - 16px)' },
            ),
        },
        {
          id: 'palette',
          label: 'Find a command…',
          icon: 'search',
          keys: ['Mod+K'],
          run: () =>
            dialogs.open(
              import('../help/palette-dialog').then((m) => m.PaletteDialog),
              { width: '560px', position: { top: '10vh' }, ariaLabel: 'Command palette' },
            ),
        },
      ],
      [
        {
          id: 'about',
          label: 'About',
          icon: 'info',
          run: () => dialogs.open(import('../help/about-dialog').then((m) => m.AboutDialog)),
        },
      ],
    ],
  };
}
