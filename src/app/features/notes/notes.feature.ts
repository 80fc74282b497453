import { effect, inject } from '@angular/core';
import { ActiveBoard, send } from '../../board/board';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';
import { EMBEDDED } from '../../core/embedded';
import { Slots } from '../../core/slots';
import { Introduction } from './introduction';
import { LabelHint } from './label-hint';

export function notes(): void {
  const actions = inject(Actions);
  const board = inject(ActiveBoard);
  const loop = (): { on: boolean } | null => board().notes.notes().loop;
  actions.add('File', 4.05, {
    id: 'notes',
    label: 'Notes…',
    icon: 'notes',
    aliases: 'name rename author description comments script',
    run: inject(Dialogs).opener(() => import('./notes-dialog')),
  });
  const writeLabel = inject(Dialogs).opener(() => import('./label-dialog'));
  effect((onCleanup) => {
    const subscription = board().notes.wanted$.subscribe(writeLabel);
    onCleanup(() => subscription.unsubscribe());
  });
  actions.add('Tool', 2.1, {
    id: 'add-label',
    label: 'Add label…',
    icon: 'label',
    aliases: 'text note caption',
    run() {
      const { pointing, camera, editing } = board();
      // With this tool in hand, the new label can be moved at once.
      editing.tool.set('label');
      return writeLabel(camera.shows(pointing.cursor()) ? pointing.cursor() : camera.camera());
    },
  });
  inject(Slots).above.push(LabelHint);
  if (!inject(EMBEDDED)) inject(Slots).under.push(Introduction);
  actions.add('Run options', 2.1, {
    id: 'loop',
    label: 'Loop',
    whyNot: () => (loop() ? '' : 'The notes have no LOOP in their script'),
    checked: () => !!loop()?.on,
    run: send({ type: 'toggle-loop' }),
  });
}
