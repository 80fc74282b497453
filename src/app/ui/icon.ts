import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { ICONS, type IconName } from './icons';

/** An icon, or an empty space of an icon's size. Material's buttons style it by its class. */
@Component({
  selector: 'lw-icon',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'mat-icon', 'aria-hidden': 'true' },
  template: `
    @if (name(); as name) {
      <svg viewBox="0 -960 960 960"><path [attr.d]="icons[name]" /></svg>
    }
  `,
  styles: `
    :host {
      display: inline-block;
      flex: none;
      width: 24px;
      height: 24px;
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
      fill: currentColor;
    }
  `,
})
export class Icon {
  readonly name = input<IconName>();
  protected readonly icons = ICONS;
}
