import { computed, effect, inject, untracked } from '@angular/core';
import { intersection } from '../../life/patterns/geometry';
import { isFiniteBoard } from '../../life/rules/edges';
import { regionOf } from '../../life/view/camera';
import { Settings } from '../settings/settings';
import { SimulationService } from '../simulation/simulation-service';
import { Notices } from '../ui/notices';
import { CameraStore } from './camera-store';

/** Says so when a run or a jump has ended with every cell out of view. Needs an injection context. */
export function tellWhenOutOfSight(): void {
  const [simulation, camera] = [inject(SimulationService), inject(CameraStore)];
  const [settings, notices] = [inject(Settings), inject(Notices)];
  const restingAt = computed(() =>
    simulation.paused() ? simulation.status()?.generation : undefined,
  );

  const check = async (): Promise<void> => {
    const status = simulation.status();
    if (!status || status.generation === status.earliest || status.notice) return;
    if (isFiniteBoard(status.edges) || settings.get('autoFit')) return;
    const cells = (await simulation.query({ type: 'extent', ofCells: true }))?.rect;
    const { x, y, shift, ...samples } = regionOf(camera.view());
    const [width, height] = [samples.width, samples.height].map(
      (side) => BigInt(side) << BigInt(shift),
    );
    if (cells && !intersection(cells, { x, y, width, height })) {
      notices.tell('The pattern has left the view. Fit finds it.');
    }
  };
  effect(() => restingAt() !== undefined && untracked(check));
}
