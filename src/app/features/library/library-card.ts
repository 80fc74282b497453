import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatIcon } from '@angular/material/icon';
import type { Listing } from '../../../life/library/listing';
import { Attention } from '../../board/preview/attention';
import { LivePreview } from '../../board/preview/live-preview';
import { badgesOf, previewOf } from './looks';
import { PatternActions } from './pattern-actions';

/** Its buttons are plain ones, because hundreds of Material's would slow every search. */
@Component({
  selector: 'lw-library-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LivePreview, MatIcon],
  hostDirectives: [Attention],
  host: { role: 'listitem' },
  templateUrl: './library-card.html',
  styleUrl: './library-card.scss',
})
export class LibraryCard {
  readonly listing = input.required<Listing>();
  protected readonly actions = inject(PatternActions);
  protected readonly attention = inject(Attention);
  protected readonly preview = computed(() => previewOf(this.listing()));
  protected readonly badges = computed(() => badgesOf(this.listing()));
  /** A collection's file may have a namesake, from which its path tells it apart. */
  protected readonly details = computed(() => {
    const { credit, source } = this.listing();
    return [credit, typeof source !== 'string' && source.path].filter(Boolean).join(' · ');
  });
}
