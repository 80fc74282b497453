import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { formatCount } from '../../../life/common/integers';
import type { Thumbnail } from '../../../life/view/picture';
import { ThumbnailView } from '../../ui/thumbnail';

/** A picture of some cells, what they are, and how many there are of them. */
@Component({
  selector: 'lw-object-line',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ThumbnailView],
  template: `
    <lw-thumbnail [of]="thumbnail()" />
    <span class="words">
      <span class="name">{{ name() }}</span>
      <span class="quiet">{{ description() }}</span>
      <span class="quiet code">{{ code() }}</span>
    </span>
    @if (count()) {
      <span class="count">× {{ formatCount(count()) }}</span>
    }
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      gap: 12px;
      font: var(--mat-sys-title-small);
    }
    :host lw-thumbnail {
      width: 56px;
      height: 56px;
    }
    .words {
      display: flex;
      flex: 1;
      flex-direction: column;
      min-width: 0;
    }
    .code {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .count {
      font: var(--mat-sys-title-medium);
      white-space: nowrap;
    }
  `,
})
export class ObjectLine {
  readonly thumbnail = input.required<Thumbnail>();
  readonly name = input.required<string>();
  readonly description = input.required<string>();
  readonly code = input<string | null>(null);
  readonly count = input(0);
  protected readonly formatCount = formatCount;
}
