import { inject } from '@angular/core';
import type { SetupNumber } from '../../life/session/commands-api';
import { Panels } from '../panels/panels';
import { SimulationService } from '../simulation/simulation-service';
import type { Action, Menu } from './action';

export function patternsMenu(): Menu {
  const [simulation, panels] = [inject(SimulationService), inject(Panels)];
  const setup = (number: SetupNumber, name: string): Action => ({
    id: `setup-${number}`,
    label: `Setup ${number}: ${name}`,
    icon: 'grid_view',
    run: () => simulation.execute({ type: 'setup', number }),
  });
  return {
    label: 'Patterns',
    icon: 'category',
    groups: [
      [setup(1, 'R-pentomino'), setup(2, 'Gosper glider gun'), setup(3, 'Pulsar')],
      [
        {
          id: 'library',
          label: 'Library',
          icon: 'library_books',
          run: () =>
            panels.open(
              'library',
              'Library',
              import('../library/library-panel').then((m) => m.LibraryPanel),
            ),
        },
      ],
    ],
  };
}
