import { DestroyRef, inject, Injectable, signal } from '@angular/core';
import { transfer } from 'comlink';
import { buffersOf, type Picture } from '../../life/view/picture';
import type { PainterApi } from '../../workers/protocol/painter-api';
import { Notices, RELOAD } from '../core/notices';
import { Supervisor, type Remote } from '../core/workers/supervisor';
import { WORKERS } from '../core/workers/workers';

/** One board's painter. */
@Injectable()
export class PainterLink {
  /** A canvas can be handed over only once, so each new painter needs a new one. */
  readonly canvas = signal(0);
  private readonly notices = inject(Notices);
  private readonly worker = new Supervisor<PainterApi>(inject(WORKERS).painter, (restarts) => {
    if (restarts) this.canvas.update((count) => count + 1);
    else this.notices.raise({ text: 'The board cannot be painted.', action: RELOAD });
  });

  constructor() {
    inject(DestroyRef).onDestroy(() => this.worker.close());
  }

  /** Nothing waits for the painter, so a failure is only logged. */
  async tell(message: (painter: Remote<PainterApi>) => Promise<unknown>): Promise<unknown> {
    return this.worker.call((painter) => message(painter).catch(console.error));
  }

  /** Resolves, once the picture is painted, to the buffer of the one before. */
  async show(picture: Picture, sequence: number): Promise<ArrayBuffer | undefined> {
    const sent = transfer(picture, buffersOf(picture));
    const spare = await this.tell((painter) => painter.show(sent, sequence));
    return spare instanceof ArrayBuffer ? spare : undefined;
  }
}
