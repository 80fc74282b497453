import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import * as FIRST_ICONS from './first-icons';

const icons = signal<Readonly<Record<string, string | undefined>>>(FIRST_ICONS);

/** If it fails, the icons stay blank beside their words. */
export const fetchIcons = (): Promise<void> => import('./icons').then(icons.set, () => undefined);

/**
 * Stands in for `@angular/material/icon`, by a path in tsconfig.json. That one would bring an HTTP
 * client and a sanitizer into the first load, and needs every icon at the start.
 */
@Component({
  // eslint-disable-next-line @angular-eslint/component-selector -- Material's buttons look for it
  selector: 'mat-icon',
  changeDetection: ChangeDetectionStrategy.OnPush,
  encapsulation: ViewEncapsulation.None,
  host: { class: 'mat-icon mat-icon-no-color', 'aria-hidden': 'true' },
  template:
    '<svg viewBox="0 -960 960 960" width="100%" height="100%"><path [attr.d]="path()" /></svg>',
  styles: `
    .mat-icon {
      display: inline-block;
      overflow: hidden;
      width: 24px;
      height: 24px;
      fill: currentColor;
    }
  `,
})
export class MatIcon {
  readonly svgIcon = input.required<string>();
  /** Each Material Symbol is one path, in the same box. */
  protected readonly path = computed(() => icons()[this.svgIcon()]?.match(/ d="(.*?)"/)?.[1]);

  constructor() {
    effect(() => {
      if (this.svgIcon() && !(this.svgIcon() in FIRST_ICONS)) void fetchIcons();
    });
  }
}
