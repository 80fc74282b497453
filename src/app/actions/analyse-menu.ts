import { inject, type Type } from '@angular/core';
import { Panels } from '../panels/panels';
import { Dialogs } from '../ui/dialogs';
import type { IconName } from '../ui/icons';
import type { Action, Menu } from './action';

export function analyseMenu(): Menu {
  const [panels, dialogs] = [inject(Panels), inject(Dialogs)];
  const panel = (
    id: string,
    label: string,
    icon: IconName,
    load: () => Promise<Type<unknown>>,
  ): Action => ({
    id,
    label,
    icon,
    run: () => panels.open(id, label, load()),
  });
  return {
    label: 'Analyse',
    icon: 'analytics',
    groups: [
      [
        panel('identify', 'Identify', 'search_insights', () =>
          import('../analysis/identify-panel').then((m) => m.IdentifyPanel),
        ),
        panel('census', 'Census', 'numbers', () =>
          import('../analysis/census-panel').then((m) => m.CensusPanel),
        ),
        panel('chart', 'Population chart', 'show_chart', () =>
          import('../analysis/chart/chart-panel').then((m) => m.ChartPanel),
        ),
      ],
      [
        {
          id: 'check',
          label: 'Check my program…',
          icon: 'fact_check',
          run: () =>
            dialogs.open(
              import('../analysis/check/check-dialog').then((m) => m.CheckDialog),
              { width: '760px', maxWidth: 'calc(100vw - 16px)' },
            ),
        },
      ],
    ],
  };
}
