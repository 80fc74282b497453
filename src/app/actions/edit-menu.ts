import { inject } from '@angular/core';
import type { Transform } from '../../life/patterns/transform';
import { PatternClipboard } from '../editing/clipboard';
import { Editing, type Tool } from '../editing/editing';
import { Panels } from '../panels/panels';
import { SimulationService } from '../simulation/simulation-service';
import { Dialogs } from '../ui/dialogs';
import type { IconName } from '../ui/icons';
import type { Action, Menu } from './action';

function toolMenu(): Menu {
  const editing = inject(Editing);
  const tool = (id: Tool, label: string, icon: IconName, key: string): Action => ({
    id: `tool-${id}`,
    label,
    icon,
    keys: [key],
    exclusive: true,
    checked: () => editing.tool() === id,
    run() {
      editing.tool.set(id);
      if (id !== 'select' && id !== 'pan') editing.select(null);
    },
  });
  return {
    label: 'Tool',
    icon: 'edit',
    groups: [
      [
        tool('draw', 'Draw', 'edit', 'D'),
        tool('erase', 'Erase', 'ink_eraser', 'E'),
        tool('line', 'Line', 'pen_size_2', 'L'),
        tool('rectangle', 'Rectangle', 'rectangle', 'Q'),
        tool('select', 'Select', 'select', 'S'),
        tool('pan', 'Pan', 'back_hand', 'P'),
      ],
    ],
  };
}

function selectionMenu(): Menu {
  const [editing, dialogs, simulation] = [
    inject(Editing),
    inject(Dialogs),
    inject(SimulationService),
  ];
  const enabled = (): boolean => editing.selection() !== null;
  const edit = (type: 'erase' | 'invert' | 'crop') => () =>
    editing.withSelection((area) => ({ type, area }));
  const turn = (id: Transform, label: string, icon: IconName, key: string): Action => ({
    id,
    label,
    icon,
    keys: [key],
    enabled: () => enabled() || editing.pasting(),
    run: () => editing.transform(id),
  });
  const step = (by: 1 | -1) => () => simulation.execute({ type: 'step-ghost', by });
  return {
    label: 'Selection',
    icon: 'select',
    groups: [
      [
        {
          id: 'erase',
          label: 'Delete cells',
          icon: 'delete',
          keys: ['Delete', 'Backspace'],
          enabled,
          run: edit('erase'),
        },
        {
          id: 'invert',
          label: 'Invert',
          icon: 'invert_colors',
          keys: ['I'],
          enabled,
          run: edit('invert'),
        },
        {
          id: 'fill',
          label: 'Fill at random…',
          icon: 'casino',
          enabled,
          run: () =>
            dialogs.open(
              import('../setup/random-dialog').then((m) => m.RandomDialog),
              { data: editing.selection() },
            ),
        },
        { id: 'crop', label: 'Crop', icon: 'crop', enabled, run: edit('crop') },
      ],
      [
        turn('rotate-left', 'Rotate left', 'rotate_left', '<'),
        turn('rotate-right', 'Rotate right', 'rotate_right', '>'),
        turn('flip-x', 'Flip left to right', 'swap_horiz', 'X'),
        turn('flip-y', 'Flip top to bottom', 'swap_vert', 'Y'),
      ],
      [
        {
          id: 'phase-back',
          label: 'Earlier phase',
          icon: 'arrow_back',
          keys: [','],
          enabled: editing.pasting,
          run: step(-1),
        },
        {
          id: 'phase-next',
          label: 'Later phase',
          icon: 'arrow_forward',
          keys: ['.'],
          enabled: editing.pasting,
          run: step(1),
        },
      ],
    ],
  };
}

export function editMenu(): Menu {
  const [simulation, editing, panels] = [
    inject(SimulationService),
    inject(Editing),
    inject(Panels),
  ];
  const clipboard = inject(PatternClipboard);
  const travel = (type: 'undo' | 'redo') => () =>
    simulation.execute({ type, area: editing.selection() ?? undefined });

  /** Ends whatever is uppermost. */
  const cancel = (): void => {
    if (editing.pasting()) void simulation.execute({ type: 'drop-ghost' });
    else if (simulation.status()?.progress) void simulation.execute({ type: 'cancel' });
    else if (editing.selection()) editing.select(null);
    else panels.close();
  };
  return {
    label: 'Edit',
    icon: 'edit',
    groups: [
      [
        {
          id: 'undo',
          label: 'Undo',
          icon: 'undo',
          keys: ['Mod+Z'],
          embeds: true,
          enabled: () => !!simulation.status()?.canUndo,
          run: travel('undo'),
        },
        {
          id: 'redo',
          label: 'Redo',
          icon: 'redo',
          keys: ['Mod+Shift+Z', 'Mod+Y'],
          embeds: true,
          enabled: () => !!simulation.status()?.canRedo,
          run: travel('redo'),
        },
      ],
      [
        {
          id: 'cut',
          label: 'Cut',
          icon: 'content_cut',
          keys: ['Mod+X'],
          enabled: () => !!editing.selection(),
          run: () => clipboard.copy(true),
        },
        {
          id: 'copy',
          label: 'Copy',
          icon: 'content_copy',
          keys: ['Mod+C'],
          run: () => clipboard.copy(false),
        },
        {
          id: 'paste',
          label: 'Paste',
          icon: 'content_paste',
          keys: ['Mod+V'],
          run: () => clipboard.pasteFromMenu(),
        },
        {
          id: 'clear',
          label: 'Clear',
          icon: 'delete',
          run: () => simulation.execute({ type: 'clear' }),
        },
      ],
      [
        {
          id: 'select-all',
          label: 'Select all',
          icon: 'select_all',
          keys: ['Mod+A'],
          run: () => editing.selectAll(),
        },
        {
          id: 'cancel',
          label: 'Cancel',
          icon: 'close',
          keys: ['Escape'],
          embeds: true,
          enabled: () =>
            !!(
              editing.pasting() ||
              simulation.status()?.progress ||
              editing.selection() ||
              panels.current()
            ),
          run: cancel,
        },
        selectionMenu(),
        toolMenu(),
      ],
    ],
  };
}
