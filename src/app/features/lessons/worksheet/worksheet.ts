import { ChangeDetectionStrategy, Component, input, ViewEncapsulation } from '@angular/core';
import type { Lesson } from '../../../../life/lessons/lesson';
import { describeBuild } from '../../../../life/lessons/words';
import type { Figure } from '../../../../workers/protocol/lessons';
import { ThumbnailView } from '../../../ui/thumbnail';
import { RichText } from '../rich-text';
import { SquaredPaper } from './squared-paper';

/** A lesson on paper. It shows only in print, where it takes the place of the page. */
@Component({
  selector: 'lw-worksheet',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  imports: [RichText, SquaredPaper, ThumbnailView],
  templateUrl: './worksheet.html',
  styleUrl: './worksheet.scss',
})
export class Worksheet {
  readonly lesson = input.required<Lesson>();
  readonly figures = input.required<readonly Figure[]>();
  readonly withAnswers = input.required<boolean>();
  protected readonly describeBuild = describeBuild;
}
