import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** Draws one of the app's own small patterns, without the file readers, which live in the workers. */
@Component({
  selector: 'lw-cell-picture',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true', class: 'frame' },
  template: `<svg [attr.viewBox]="drawn().box"><path [attr.d]="drawn().path" /></svg>`,
  styles: `
    :host {
      display: flex;
      flex: none;
      box-sizing: border-box;
      width: 72px;
      height: 44px;
      padding: 4px;
      border-radius: 8px;
    }
    svg {
      flex: 1;
      fill: var(--mat-sys-primary);
    }
  `,
})
export class CellPicture {
  readonly rle = input.required<string>();

  protected readonly drawn = computed(() => {
    let [x, y, width, path] = [0, 0, 0, ''];
    for (const [, count, tag] of this.rle().matchAll(/(\d*)([bo$])/g)) {
      for (let left = Number(count || 1); left > 0; left--) {
        if (tag === 'o') path += `M${x} ${y}h.9v.9h-.9z`;
        [x, y] = tag === '$' ? [0, y + 1] : [x + 1, y];
        width = Math.max(width, x);
      }
    }
    return { path, box: `-.5 -.5 ${width + 0.9} ${y + 1.9}` };
  });
}
