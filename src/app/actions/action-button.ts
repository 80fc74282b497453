import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatTooltip } from '@angular/material/tooltip';
import { Icon } from '../ui/icon';
import { isEnabled } from './action';
import { Actions } from './actions';
import { keyLabel } from './keys';

/** An icon button for an action. Disabled, it keeps the focus, so a keyboard user is not lost. */
@Component({
  selector: 'lw-action',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, MatIconButton, MatTooltip],
  template: `
    <button
      matIconButton
      disabledInteractive
      matTooltipTouchGestures="off"
      [attr.aria-label]="name()"
      [attr.aria-pressed]="action().checked?.()"
      [matTooltip]="tooltip()"
      [matTooltipShowDelay]="500"
      [disabled]="!enabled()"
      (click)="enabled() && action().run()"
    >
      <lw-icon [name]="action().icon" />
    </button>
  `,
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      --mat-icon-button-touch-target-size: 40px;
    }
    button[aria-pressed='true'] {
      background: var(--mat-sys-primary);
      color: var(--mat-sys-on-primary);
    }
  `,
})
export class ActionButton {
  readonly of = input.required<string>();
  private readonly actions = inject(Actions);
  protected readonly action = computed(() => this.actions.get(this.of()));
  protected readonly enabled = computed(() => isEnabled(this.action()));
  protected readonly name = computed(() => this.action().label.replace('…', ''));
  protected readonly tooltip = computed(() => {
    const [key] = this.actions.keysOf(this.action());
    return key ? `${this.name()} (${keyLabel(key)})` : this.name();
  });
}
