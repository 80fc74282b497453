import { inject } from '@angular/core';
import { whyNot, type Overlay } from '../../../life/view/picture';
import { THEMES } from '../../../life/view/themes';
import { ActiveBoard } from '../../board/board';
import type { CameraStore } from '../../board/camera-store';
import type { Action } from '../../core/actions/action';
import { Actions } from '../../core/actions/actions';
import { toggle } from '../../core/actions/toggle';
import { Appearance } from '../../core/settings/appearance';
import { Settings } from '../../core/settings/settings';
import { Slots } from '../../core/slots';
import { OverlaySwitch } from './overlay-switch';
import { ViewControls } from './view-controls';

export function view(): void {
  const actions = inject(Actions);
  const board = inject(ActiveBoard);
  const settings = inject(Settings);
  const { theme } = inject(Appearance);
  const camera = (): CameraStore => board().camera;
  const needs = (overlay: Overlay): Pick<Action, 'whyNot'> => ({
    whyNot: () => whyNot(overlay, board().simulation.ruleAndEdges().rule),
  });
  const zooms = [
    {
      id: 'zoom-in',
      label: 'Zoom in',
      icon: 'zoom_in',
      keys: [']'],
      run: () => camera().zoomBy(1),
    },
    {
      id: 'zoom-out',
      label: 'Zoom out',
      icon: 'zoom_out',
      keys: ['['],
      run: () => camera().zoomBy(-1),
    },
    {
      id: 'fit',
      label: 'Fit',
      icon: 'fit_screen',
      aliases: 'centre center',
      keys: ['F'],
      run: () => camera().fit(),
    },
    {
      id: 'fit-cells',
      label: 'Zoom to the live cells',
      icon: 'center_focus_strong',
      run: () => camera().fit(true),
    },
  ] as const;
  for (const zoom of zooms)
    actions.add(zoom.id === 'fit' ? 'View' : 'Zoom', 1, { ...zoom, embeds: true });
  actions.addSubmenu('View', 1.1, 'Zoom', 'zoom_in');
  actions.add('Zoom', 2, toggle('autoFit', 'Auto-fit'));
  actions.add(
    'View',
    2,
    toggle('gridLines', 'Grid lines'),
    { ...toggle('neighbourCounts', 'Neighbour counts'), ...needs('counts'), aliases: 'neighbors' },
    { ...toggle('ages', 'Age'), ...needs('ages') },
    { ...toggle('fates', 'Births and deaths'), ...needs('fates') },
    { ...toggle('trails', 'Trails'), ...needs('trails'), aliases: 'fade' },
    { ...toggle('envelope', 'Envelope'), ...needs('envelope'), aliases: 'history' },
  );
  actions.add('View', 3, toggle('inspector', 'Cell inspector'));
  actions.addSubmenu('View', 3.1, 'Theme', 'dark_mode');
  for (const { id, label } of THEMES) {
    actions.add('Theme', 1, {
      ...{ id: `theme-${id}`, label, aliases: 'mode colours colors', exclusive: true },
      checked: () => theme().id === id,
      run: () => settings.change({ theme: id }),
    });
  }
  inject(Slots).above.push(OverlaySwitch);
  inject(Slots).under.push(ViewControls);
}
