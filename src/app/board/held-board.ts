import { computed, inject, untracked, type Signal } from '@angular/core';
import type { Queries } from '../../workers/protocol/session-api';
import { CameraStore } from './camera-store';
import { Simulation } from './simulation';

/**
 * The board for a dialog to save, export or share. It stays at the generation where the dialog
 * opened while the run goes on, but follows an edit or another board, as from a dropped file.
 * Call it in an injection context.
 */
export function heldBoard(): Signal<Promise<Queries['pack']['answer'] | undefined>> {
  const simulation = inject(Simulation);
  const camera = inject(CameraStore);
  const held = computed(() => {
    simulation.edits();
    return untracked(() => simulation.query({ type: 'pack', framing: camera.framing() }));
  });
  void held();
  return held;
}
