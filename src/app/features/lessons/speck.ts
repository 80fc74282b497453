import { effect, untracked } from '@angular/core';
import type { Extent } from '../../../workers/protocol/session-api';
import type { Board } from '../../board/board';
import { closeUp } from '../../../life/view/camera';

/** In CSS pixels. A smaller cell is hard to read and to hit. */
const SMALLEST_CELL = 12;
/** A smaller gain, as a power of two, is not worth losing sight of the edges. */
const LEAST_GAIN = 0.5;

/** Goes close to the cells if they are too small to work on, once the board has a size. */
export function zoomInOnSpeck({ camera, injector }: Board, extent: Extent | undefined): void {
  if (!extent) return;
  const waiting = effect(
    () => {
      const view = camera.view();
      if (view.width === 0) return;
      waiting.destroy();
      const { cells, board } = extent;
      const gain = cells ? closeUp(view, cells, cells, board).zoom - view.camera.zoom : Infinity;
      if (2 ** view.camera.zoom < SMALLEST_CELL && gain > LEAST_GAIN)
        untracked(() => camera.closeUp(extent));
    },
    { injector },
  );
}
