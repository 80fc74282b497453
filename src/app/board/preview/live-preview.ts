import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  input,
  signal,
  untracked,
  viewChild,
  type Signal,
} from '@angular/core';
import type { Source } from '../../../life/library/listing';
import { cameraFor, type Film } from '../../../life/view/film';
import { JobQueue } from '../../core/workers/job-queue';
import { drawFilm } from './draw-film';

/** A short loop plays slowly enough to follow, and a long one takes about this many seconds. */
const LOOP_SECONDS = 4;
const MIN_SPEED = 5;
const MAX_SPEED = 30;
/** How long the last frame of a film that ends stays, before it starts again. */
const END_SECONDS = 1;

/** A small picture of a pattern, which can run. It asks for nothing until it comes into view. */
@Component({
  selector: 'lw-live-preview',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true', '[style.--hue]': 'hue()' },
  template: `<canvas #canvas width="0" height="0"></canvas><ng-content />`,
  styles: `
    :host {
      position: relative;
      display: block;
      overflow: hidden;
      background: radial-gradient(at 50% 40%, hsl(var(--hue) 45% 15%), hsl(228 40% 7%) 85%);
      color: hsl(var(--hue) 100% 80%);
      forced-color-adjust: none;
    }
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `,
})
export class LivePreview {
  /** Without one, it shows only its content. */
  readonly source = input.required<Source | undefined>();
  readonly playing = input(false);
  /** How long it runs, unless it is back sooner. */
  readonly generations = input(300);
  /** The generation that it shows at rest. */
  readonly poster = input(0);
  readonly hue = input(205);

  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly jobs = inject(JobQueue);
  private readonly isInView = signal(false);
  private readonly size = signal({ width: 0, height: 0 });
  private readonly still = this.filmOf(this.poster, this.isInView, false);
  private readonly whole = this.filmOf(
    this.generations,
    computed(() => this.playing() && this.isInView()),
    true,
  );

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const sight = new IntersectionObserver((entries) =>
      this.isInView.set(entries[entries.length - 1].isIntersecting),
    );
    const measure = new ResizeObserver(([{ contentRect }]) => this.size.set(contentRect));
    for (const observer of [sight, measure]) {
      observer.observe(host);
      inject(DestroyRef).onDestroy(() => observer.disconnect());
    }

    effect((onCleanup) => {
      const film = this.whole() ?? this.still();
      if (film?.frames.length) onCleanup(this.show(film, film === this.whole()));
    });
  }

  /** A film is dropped once it is not wanted. What was drawn of it stays. */
  private filmOf(
    generations: Signal<number>,
    isWanted: Signal<boolean>,
    isUrgent: boolean,
  ): Signal<Film | undefined> {
    const film = signal<Film | undefined>(undefined);
    effect((onCleanup) => {
      const source = this.source();
      if (!source || !isWanted()) return;
      const job = { type: 'film', source, generations: generations() } as const;
      let isCurrent = true;
      onCleanup(() => {
        isCurrent = false;
        film.set(undefined);
      });
      void untracked(() => this.jobs.run(job, { isUrgent, isWanted: () => isCurrent })).then(
        (result) => isCurrent && result.ok && film.set(result.value),
      );
    });
    return film;
  }

  /** Returns a function that stops it. */
  private show(film: Film, moves: boolean): () => void {
    const canvas = this.canvas().nativeElement;
    canvas.width = this.size().width * devicePixelRatio;
    canvas.height = this.size().height * devicePixelRatio;
    const { length } = film.frames;
    const camera = cameraFor(film);
    const hue = this.hue();
    const speed = Math.min(MAX_SPEED, Math.max(MIN_SPEED, length / LOOP_SECONDS));
    const first = film.loop ? this.poster() : Math.min(this.poster(), length - 1);
    const began = performance.now();
    let request = 0;
    const draw = (now: number): void => {
      let time = first + (Math.max(0, now - began) * speed) / 1000;
      if (!film.loop) time = Math.min(time % (length + END_SECONDS * speed), length - 1);
      drawFilm(canvas, { film, scene: camera(time), generation: Math.floor(time), hue });
      if (moves) request = requestAnimationFrame(draw);
    };
    draw(began);
    return () => cancelAnimationFrame(request);
  }
}
