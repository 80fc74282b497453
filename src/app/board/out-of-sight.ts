import { computed, effect, inject, untracked } from '@angular/core';
import { isFiniteBoard } from '../../life/rules/edges';
import { Settings } from '../core/settings/settings';
import { Simulation } from './simulation';
import { Notices } from '../core/notices';
import { CameraStore } from './camera-store';

/** Says so when a run or a jump has ended with every cell out of view. Needs an injection context. */
export function tellWhenOutOfSight(): void {
  const simulation = inject(Simulation);
  const camera = inject(CameraStore);
  const settings = inject(Settings);
  const notices = inject(Notices);
  const restingAt = computed(() =>
    simulation.paused() ? simulation.status()?.generation : undefined,
  );

  const check = async (): Promise<void> => {
    const status = simulation.status();
    if (!status || status.generation === status.earliest || status.notice) return;
    if (!simulation.isActive()) return;
    if (isFiniteBoard(status.edges) || settings.get('autoFit')) return;
    const cells = (await simulation.query({ type: 'extent' }))?.cells;
    if (cells && !camera.overlaps(cells))
      notices.tell('The pattern has left the view. Fit finds it.');
  };
  effect(() => restingAt() !== undefined && untracked(check));
}
