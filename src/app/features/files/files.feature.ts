import { inject } from '@angular/core';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';
import { Panels } from '../../core/panels';
import { Slots } from '../../core/slots';
import { chooseFiles } from '../../ui/files';
import { DropZone } from './drop-zone';
import { FileIntake } from './file-intake';

export function files(): void {
  const actions = inject(Actions);
  const intake = inject(FileIntake);
  const open = async (inNewTab: boolean): Promise<void> =>
    intake.open(await chooseFiles(true), inNewTab);
  const save = inject(Dialogs).opener(() => import('./save-dialog'));
  const info = { id: 'info', label: 'Pattern info', icon: 'info' } as const;
  actions.add('File', 1.2, {
    id: 'open',
    label: 'Open…',
    icon: 'folder_open',
    aliases: 'load import',
    keys: ['Mod+O'],
    run: () => open(false),
  });
  actions.add('Tabs', 1.2, {
    id: 'open-in-tab',
    label: 'Open in a new tab…',
    icon: 'open_in_new',
    run: () => open(true),
  });
  actions.add('File', 2.1, {
    id: 'save',
    label: 'Save…',
    icon: 'download',
    aliases: 'download',
    keys: ['Mod+S'],
    run: save,
  });
  actions.add(
    'File',
    4.1,
    inject(Panels).action(info, () => import('./info-panel')),
  );
  inject(Slots).under.push(DropZone);
}
