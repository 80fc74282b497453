import { inject } from '@angular/core';
import { ActiveBoard } from '../../board/board';
import { Actions } from '../../core/actions/actions';
import { Panels } from '../../core/panels';

export function analysis(): void {
  const panels = inject(Panels);
  const board = inject(ActiveBoard);
  const whyNot = (): string =>
    /ltl|table/.test(board().simulation.ruleAndEdges().rule.kind)
      ? 'Objects cannot be told apart under this rule'
      : '';
  inject(Actions).add(
    'Analyse',
    1,
    panels.action(
      { id: 'identify', label: 'Identify', icon: 'search_insights', aliases: 'analyze' },
      () => import('./identify-panel'),
    ),
    panels.action(
      { id: 'census', label: 'Census', icon: 'numbers', aliases: 'analyze count', whyNot },
      () => import('./census-panel'),
    ),
    panels.action(
      { id: 'chart', label: 'Population chart', icon: 'show_chart', aliases: 'analyze graph plot' },
      () => import('./chart/chart-panel'),
    ),
  );
}
