import { ChangeDetectionStrategy, Component, inject, input, resource } from '@angular/core';
import { ThumbnailView } from '../../../ui/thumbnail';
import { LessonJobs } from '../lesson-jobs';

@Component({
  selector: 'lw-step-figure',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ThumbnailView],
  template: `
    @let result = figure.value();
    @if (result && result.ok) {
      <lw-thumbnail [of]="result.value.thumbnail" [title]="result.value.caption" />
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
  private readonly jobs = inject(LessonJobs);
  protected readonly figure = resource({
    params: this.board,
    loader: ({ params: board }) => this.jobs.run({ type: 'figure', board }),
  });
}
