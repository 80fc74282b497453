import { inject } from '@angular/core';
import { ActiveBoard, send } from '../../board/board';
import { BoardNotes } from '../../board/notes';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';

export function notes(): void {
  const actions = inject(Actions);
  const board = inject(ActiveBoard);
  const loop = (): { on: boolean } | null => board().injector.get(BoardNotes).notes().loop;
  actions.add('File', 3.05, {
    id: 'notes',
    label: 'Notes…',
    icon: 'notes',
    aliases: 'name rename author description comments script',
    run: inject(Dialogs).opener(() => import('./notes-dialog')),
  });
  actions.add('Simulation', 2.9, {
    id: 'loop',
    label: 'Loop',
    whyNot: () => (loop() ? '' : 'The notes have no LOOP in their script'),
    checked: () => !!loop()?.on,
    run: send({ type: 'toggle-loop' }),
  });
}
