import { inject } from '@angular/core';
import { COUNTS_FROM_PIXELS, FATES_FROM_PIXELS } from '../../workers/protocol/painter-api';
import { THEMES } from '../../life/view/themes';
import { CameraStore } from '../board/camera-store';
import { Appearance } from '../settings/appearance';
import { Settings } from '../settings/settings';
import { Notices } from '../ui/notices';
import type { Menu } from './action';
import { toggle } from './toggle';

export function viewMenu(): Menu {
  const [camera, settings, notices] = [inject(CameraStore), inject(Settings), inject(Notices)];
  const { theme } = inject(Appearance);
  const hintBelow = (pixels: number, what: string) => () => {
    if (2 ** camera.camera().zoom < pixels)
      notices.tell(`Zoom in to see ${what}: the cells are too small for now.`);
  };
  const themes = THEMES.map(({ id, label }) => ({
    id: `theme-${id}`,
    label,
    exclusive: true,
    checked: () => theme().id === id,
    run: () => settings.change({ theme: id }),
  }));
  return {
    label: 'View',
    icon: 'visibility',
    groups: [
      [
        {
          id: 'zoom-in',
          label: 'Zoom in',
          icon: 'zoom_in',
          keys: [']'],
          embeds: true,
          run: () => camera.zoomBy(1),
        },
        {
          id: 'zoom-out',
          label: 'Zoom out',
          icon: 'zoom_out',
          keys: ['['],
          embeds: true,
          run: () => camera.zoomBy(-1),
        },
        {
          id: 'fit',
          label: 'Fit',
          icon: 'fit_screen',
          keys: ['F'],
          embeds: true,
          run: () => camera.fit(),
        },
        {
          id: 'fit-cells',
          label: 'Zoom to the live cells',
          icon: 'center_focus_strong',
          run: () => camera.fit(true),
        },
        toggle('autoFit', 'Auto-fit'),
      ],
      [
        toggle('gridLines', 'Grid lines'),
        toggle('neighbourCounts', 'Neighbour counts', hintBelow(COUNTS_FROM_PIXELS, 'the counts')),
        toggle('ages', 'Age'),
        toggle('fates', 'Births and deaths', hintBelow(FATES_FROM_PIXELS, 'the marks')),
        toggle('inspector', 'Cell inspector'),
      ],
      [{ label: 'Theme', icon: 'dark_mode', groups: [themes] }],
    ],
  };
}
