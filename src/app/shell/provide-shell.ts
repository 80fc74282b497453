import {
  inject,
  Injector,
  provideAppInitializer,
  type EnvironmentProviders,
  type Provider,
} from '@angular/core';
import { ActiveBoard } from '../board/board';
import { Actions } from '../core/actions/actions';
import { DIALOG_INJECTOR, Dialogs } from '../core/dialogs';

/** The shell's own actions, which list all the others. */
function addHelpActions(): void {
  const dialogs = inject(Dialogs);
  const sheet = dialogs.opener(() => import('./shortcuts-dialog'), { width: '840px' });
  const palette = dialogs.opener(() => import('./palette-dialog'), {
    width: '560px',
    position: { top: '10vh' },
    ariaLabel: 'Command palette',
    // It is about no one board, so it stays open when a tab closes.
    injector: inject(Injector),
  });
  inject(Actions).add(
    'Help',
    2,
    { id: 'shortcuts', label: 'Keyboard shortcuts', icon: 'keyboard', keys: ['?'], run: sheet },
    {
      id: 'palette',
      label: 'Find a command…',
      icon: 'search',
      keys: ['Mod+K'],
      pinned: true,
      run: palette,
    },
  );
}

export const provideShell = (features: (() => void)[]): (Provider | EnvironmentProviders)[] => [
  {
    provide: DIALOG_INJECTOR,
    useFactory:
      (board = inject(ActiveBoard)) =>
      () =>
        board().injector,
  },
  ...[addHelpActions, ...features].map(provideAppInitializer),
];
