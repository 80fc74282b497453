import { inject, Injectable } from '@angular/core';
import { transfer, wrap } from 'comlink';
import type { Picture } from '../../life/session/frame';
import type { PainterApi } from '../../workers/protocol/painter-api';
import { Notices } from '../ui/notices';
import { WORKERS } from '../workers';

/** The bridge to the painter's worker. */
@Injectable({ providedIn: 'root' })
export class PainterLink {
  private readonly worker = inject(WORKERS).painter();
  readonly remote = wrap<PainterApi>(this.worker);

  constructor() {
    const notices = inject(Notices);
    const action = { label: 'Reload', run: () => location.reload() };
    this.worker.addEventListener('error', () =>
      notices.raise({ text: 'The board cannot be painted.', action }),
    );
  }

  attach(canvas: HTMLCanvasElement): void {
    const offscreen = canvas.transferControlToOffscreen();
    void this.remote.attach(transfer(offscreen, [offscreen]));
  }

  /** Resolves, once the picture is painted, to the buffer of the one before. */
  show(picture: Picture): Promise<ArrayBuffer | undefined> {
    // A picture that could not be painted must not stop the frames after it.
    return this.remote.show(transfer(picture, [picture.cells.buffer])).catch((error) => {
      console.error(error);
      return undefined;
    });
  }
}
