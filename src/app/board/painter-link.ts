import { DestroyRef, inject, Injectable, InjectionToken, signal } from '@angular/core';
import { transfer } from 'comlink';
import { buffersOf, type Picture } from '../../life/view/picture';
import type { PainterApi } from '../../workers/protocol/painter-api';
import { Notices, RELOAD } from '../core/notices';
import { Supervisor, type Remote } from '../core/workers/supervisor';
import { WORKERS } from '../core/workers/workers';

/** Each worker takes some 10 MB, so a board that comes on show takes over a painter. */
const SPARE_PAINTERS = new InjectionToken<Supervisor<PainterApi>[]>('spare painters', {
  factory: () => [],
});

/** One board's painter, for as long as the board is on show. */
@Injectable()
export class PainterLink {
  /** A canvas can be handed over only once, so each new painter needs a new one. */
  readonly canvas = signal(0);
  private readonly notices = inject(Notices);
  private readonly spares = inject(SPARE_PAINTERS);
  private readonly startWorker = inject(WORKERS).painter;
  private worker?: Supervisor<PainterApi>;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.detach());
  }

  attach(element: HTMLCanvasElement): void {
    this.worker ??= this.spares.pop() ?? new Supervisor(this.startWorker);
    this.worker.onDeath = (restarts) => {
      if (restarts) this.canvas.update((count) => count + 1);
      else this.notices.raise({ text: 'The board cannot be painted.', action: RELOAD });
    };
    const canvas = element.transferControlToOffscreen();
    void this.tell((painter) => painter.attach(transfer(canvas, [canvas])));
  }

  detach(): void {
    if (!this.worker) return;
    void this.tell((painter) => painter.detach());
    this.worker.onDeath = undefined;
    this.spares.push(this.worker);
    this.worker = undefined;
  }

  /** Nothing waits for the painter, so a failure is only logged. */
  async tell(message: (painter: Remote<PainterApi>) => Promise<unknown>): Promise<unknown> {
    return this.worker?.call((painter) => message(painter).catch(console.error));
  }

  /** Resolves, once the picture is painted, to the buffer of the one before. */
  async show(picture: Picture, sequence: number): Promise<ArrayBuffer | undefined> {
    const sent = transfer(picture, buffersOf(picture));
    const spare = await this.tell((painter) => painter.show(sent, sequence));
    return spare instanceof ArrayBuffer ? spare : undefined;
  }
}
