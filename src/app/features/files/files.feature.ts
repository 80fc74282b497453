import { inject } from '@angular/core';
import { FileOpener } from '../../board/file-opener';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';
import { Panels } from '../../core/panels';
import { Slots } from '../../core/slots';
import { chooseFiles } from '../../ui/files';
import { DropZone } from './drop-zone';

export function files(): void {
  const actions = inject(Actions);
  const opener = inject(FileOpener);
  const open = async (): Promise<void> => opener.open(await chooseFiles(true));
  const save = inject(Dialogs).opener(() => import('./save-dialog'));
  const info = { id: 'info', label: 'Pattern info', icon: 'info' } as const;
  actions.add('File', 1.2, {
    id: 'open',
    label: 'Open…',
    icon: 'folder_open',
    aliases: 'load import',
    keys: ['Mod+O'],
    run: open,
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
    3.1,
    inject(Panels).action(info, () => import('./info-panel')),
  );
  inject(Slots).under.push(DropZone);
}
