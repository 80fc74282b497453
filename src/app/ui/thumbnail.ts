import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Thumbnail } from '../../life/view/picture';

/** Small patterns are not blown up: they keep this many cells of room. */
const MIN_SIDE = 7;

@Component({
  selector: 'lw-thumbnail',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true' },
  template: `<svg [attr.viewBox]="box()"><path [attr.d]="of().path" /></svg>`,
  styles: `
    :host {
      flex: none;
      box-sizing: border-box;
      width: 64px;
      height: 64px;
      padding: 5px;
      border: 1px solid var(--mat-sys-outline-variant);
      border-radius: 8px;
      background: var(--mat-sys-surface-container-lowest);
      color: var(--mat-sys-on-primary-container);
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
      fill: currentColor;
    }
  `,
})
export class ThumbnailView {
  readonly of = input.required<Thumbnail>();
  protected readonly box = computed(() => {
    const { width, height } = this.of();
    const side = Math.max(width, height, MIN_SIDE);
    return `${(width - side) / 2} ${(height - side) / 2} ${side} ${side}`;
  });
}
