import { inject } from '@angular/core';
import { FileOpener } from '../files/file-opener';
import { Panels } from '../panels/panels';
import { Dialogs } from '../ui/dialogs';
import type { Menu } from './action';

export function fileMenu(): Menu {
  const [dialogs, panels, opener] = [inject(Dialogs), inject(Panels), inject(FileOpener)];
  return {
    label: 'File',
    icon: 'draft',
    groups: [
      [
        {
          id: 'new',
          label: 'New…',
          icon: 'add',
          run: () =>
            dialogs.open(
              import('../setup/board-dialog').then((m) => m.BoardDialog),
              { data: 'new', width: '560px' },
            ),
        },
        {
          id: 'open',
          label: 'Open…',
          icon: 'folder_open',
          keys: ['Mod+O'],
          run: () => opener.choose(),
        },
        {
          id: 'recent',
          label: 'Recent boards…',
          icon: 'history',
          run: () =>
            dialogs.open(
              import('../keep/recent-dialog').then((m) => m.RecentDialog),
              { width: '560px' },
            ),
        },
      ],
      [
        {
          id: 'save',
          label: 'Save…',
          icon: 'download',
          keys: ['Mod+S'],
          run: () => dialogs.open(import('../files/save-dialog').then((m) => m.SaveDialog)),
        },
        {
          id: 'export',
          label: 'Export…',
          icon: 'image',
          run: () => dialogs.open(import('../export/export-dialog').then((m) => m.ExportDialog)),
        },
        {
          id: 'share',
          label: 'Share…',
          icon: 'link',
          run: () => dialogs.open(import('../share/share-dialog').then((m) => m.ShareDialog)),
        },
      ],
      [
        {
          id: 'info',
          label: 'Pattern info',
          icon: 'info',
          run: () =>
            panels.open(
              'info',
              'Pattern info',
              import('../files/info-panel').then((m) => m.InfoPanel),
            ),
        },
        {
          id: 'settings',
          label: 'Settings…',
          icon: 'settings',
          run: () =>
            dialogs.open(import('../settings/settings-dialog').then((m) => m.SettingsDialog)),
        },
      ],
    ],
  };
}
