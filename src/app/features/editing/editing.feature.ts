import { inject } from '@angular/core';
import type { Transform } from '../../../life/patterns/transform';
import { ActiveBoard, send } from '../../board/board';
import type { Tool } from '../../board/editing';
import type { Action, IconName } from '../../core/actions/action';
import { Actions } from '../../core/actions/actions';
import { Dialogs } from '../../core/dialogs';
import { Notices } from '../../core/notices';
import { Panels } from '../../core/panels';
import { Slots } from '../../core/slots';
import { PatternClipboard } from './clipboard';
import { ContextBar } from './context-bar';
import { ToolStrip } from './tool-strip';

export function editing(): void {
  addEditMenu();
  addSelectionMenu();
  addBuildersTools();
  addToolMenu();
  inject(Slots).beside.push(ToolStrip);
  inject(Slots).above.push(ContextBar);
}

function addEditMenu(): void {
  const actions = inject(Actions);
  const board = inject(ActiveBoard);
  const panels = inject(Panels);
  const clipboard = inject(PatternClipboard);
  const selected = (): boolean => board().editing.selection() !== null;
  const picking = (): boolean => board().editing.tool() === 'pick';
  const travel = (type: 'undo' | 'redo', label: string, keys: string[]): Action => ({
    ...{ id: type, label, icon: type, keys, embeds: true, run: send({ type }) },
    enabled: () => !!board().status()?.[type === 'undo' ? 'canUndo' : 'canRedo'],
  });
  /** Ends whatever is uppermost. */
  const cancel = async (): Promise<void> => {
    board().notes.introducing.set(false);
    if (picking() && !board().editing.pasting()) return board().editing.tool.set('draw');
    const isWorking = board().status()?.progress && !board().editing.pasting();
    if ((await board().execute({ type: isWorking ? 'cancel' : 'dismiss' }))?.unused) panels.close();
  };
  actions.add(
    'Edit',
    1,
    travel('undo', 'Undo', ['Mod+Z']),
    travel('redo', 'Redo', ['Mod+Shift+Z', 'Mod+Y']),
  );
  actions.add(
    'Edit',
    2,
    {
      id: 'cut',
      label: 'Cut',
      icon: 'content_cut',
      keys: ['Mod+X'],
      enabled: selected,
      run: () => clipboard.copy('cut'),
    },
    {
      id: 'copy',
      label: 'Copy',
      icon: 'content_copy',
      keys: ['Mod+C'],
      run: () => clipboard.copy('copy'),
    },
    {
      id: 'paste',
      label: 'Paste',
      icon: 'content_paste',
      keys: ['Mod+V'],
      run: () => clipboard.pasteFromMenu(),
    },
    { id: 'clear', label: 'Clear', icon: 'delete', aliases: 'empty', run: send({ type: 'clear' }) },
  );
  actions.add('Edit', 3, {
    id: 'select-all',
    label: 'Select all',
    icon: 'select_all',
    keys: ['Mod+A'],
    run: send({ type: 'select-all' }),
  });
  actions.add('Edit', 3.02, {
    ...{
      id: 'cancel',
      label: 'Cancel',
      icon: 'close',
      keys: ['Escape'],
      embeds: true,
      run: cancel,
    },
    enabled: () =>
      selected() ||
      picking() ||
      board().editing.pasting() ||
      !!(board().status()?.progress || panels.current()),
  });
  actions.addSubmenu('Edit', 3.1, 'Selection', 'select');
  actions.addSubmenu('Edit', 3.2, 'Tool', 'edit');
}

function addSelectionMenu(): void {
  const actions = inject(Actions);
  const board = inject(ActiveBoard);
  const selected = (): boolean => board().editing.selection() !== null;
  const pasting = (): boolean => board().editing.pasting();
  const edit = (
    id: 'erase' | 'invert' | 'crop',
    label: string,
    icon: IconName,
    keys: string[] = [],
  ): Action => ({ id, label, icon, keys, enabled: selected, run: send({ type: id }) });
  const turn = (id: Transform, label: string, icon: IconName, key: string): Action => ({
    ...{ id, label, icon, keys: [key], run: send({ type: 'transform', transform: id }) },
    enabled: () => selected() || pasting(),
  });
  const step = (id: string, label: string, icon: IconName, key: string, by: 1 | -1): Action => ({
    id,
    label,
    icon,
    keys: [key],
    enabled: () => selected() || pasting(),
    run: send({ type: 'retime', by }),
  });
  actions.add('Selection', 1.1, edit('erase', 'Delete cells', 'delete', ['Delete', 'Backspace']));
  actions.add('Selection', 1.2, edit('invert', 'Invert', 'invert_colors', ['I']));
  actions.add('Selection', 1.4, edit('crop', 'Crop', 'crop'));
  actions.add(
    'Selection',
    2,
    turn('rotate-left', 'Rotate left', 'rotate_left', '<'),
    turn('rotate-right', 'Rotate right', 'rotate_right', '>'),
    turn('flip-x', 'Flip left to right', 'swap_horiz', 'X'),
    turn('flip-y', 'Flip top to bottom', 'swap_vert', 'Y'),
  );
  actions.add('Selection', 3, step('phase-back', 'Earlier phase', 'skip_previous', ',', -1));
  actions.add('Selection', 3, step('phase-next', 'Later phase', 'skip_next', '.', 1));
}

function addBuildersTools(): void {
  const actions = inject(Actions);
  const board = inject(ActiveBoard);
  const notices = inject(Notices);
  const enabled = (): boolean => board().editing.selection() !== null;
  const advance = (part: 'inside' | 'outside', label: string, key: string): Action => ({
    id: `advance-${part}`,
    label,
    icon: 'skip_next',
    aliases: 'step',
    keys: [key],
    enabled,
    run: send({ type: 'advance', part }),
  });
  actions.add('Tool', 2, {
    id: 'select-object',
    label: 'Select object',
    icon: 'ads_click',
    keys: ['J'],
    run() {
      board().editing.tool.set('select');
      notices.tell('Click an object to select it, or put the cursor on it and press J.');
    },
    async press() {
      const { cursorKeys, editing } = board();
      if (await cursorKeys.selectObject()) return;
      editing.tool.set('select');
      notices.tell('There is no object there. Click one to select it.');
    },
  });
  actions.add('Edit', 3, {
    id: 'shrink',
    label: 'Shrink selection',
    icon: 'collapse_content',
    keys: ['W'],
    enabled,
    run: send({ type: 'shrink' }),
  });
  actions.add(
    'Selection',
    1.05,
    {
      id: 'stamp',
      label: 'Stamp',
      icon: 'approval',
      aliases: 'repeat duplicate',
      keys: ['M'],
      enabled,
      run: () => board().editing.stamp(),
    },
    {
      id: 'tile',
      label: 'Tile…',
      icon: 'grid_view',
      aliases: 'repeat array',
      enabled,
      run: inject(Dialogs).opener(() => import('./tile-dialog')),
    },
  );
  actions.add(
    'Selection',
    3.1,
    advance('inside', 'Advance selection', 'Mod+Space'),
    advance('outside', 'Advance outside', 'Shift+Space'),
  );
}

function addToolMenu(): void {
  const board = inject(ActiveBoard);
  const tool = (id: Tool, label: string, icon: IconName, key: string): Action => ({
    ...{ id: `tool-${id}`, label, icon, keys: [key], exclusive: true },
    checked: () => board().editing.tool() === id,
    run() {
      board().editing.tool.set(id);
      if (id !== 'select' && id !== 'pan') board().editing.select(null);
    },
  });
  inject(Actions).add(
    'Tool',
    1,
    tool('draw', 'Draw', 'edit', 'D'),
    tool('erase', 'Erase', 'ink_eraser', 'E'),
    tool('line', 'Line', 'pen_size_2', 'L'),
    tool('rectangle', 'Rectangle', 'rectangle', 'Q'),
    tool('select', 'Select', 'select', 'S'),
    tool('label', 'Label', 'label', 'T'),
    tool('pan', 'Pan', 'back_hand', 'P'),
  );
}
