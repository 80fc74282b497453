import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import type { Figure } from '../../../../workers/protocol/lessons';
import { ThumbnailView } from '../../../ui/thumbnail';
import { LessonJobs } from '../lesson-jobs';

@Component({
  selector: 'lw-step-figure',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ThumbnailView],
  template: `
    @if (figure(); as shown) {
      <lw-thumbnail [of]="shown.thumbnail" [title]="shown.caption" />
    }
  `,
  styles: `
    :host,
    :host lw-thumbnail {
      display: block;
      flex: none;
      width: 44px;
      height: 44px;
    }
  `,
})
export class StepFigure {
  readonly board = input.required<string>();
  protected readonly figure = signal<Figure | null>(null);

  constructor() {
    const jobs = inject(LessonJobs);
    effect(async () => {
      const board = this.board();
      const result = await untracked(() => jobs.run({ type: 'figure', board }));
      if (board === this.board()) this.figure.set(result.ok ? result.value : null);
    });
  }
}
