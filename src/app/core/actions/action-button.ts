import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatTooltip } from '@angular/material/tooltip';
import { MatIcon } from '@angular/material/icon';
import { Actions } from './actions';
import { keyLabel } from './keys';

/** An icon button for an action. Disabled, it keeps the focus, so a keyboard user is not lost. */
@Component({
  selector: 'lw-action',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon, MatIconButton, MatTooltip],
  template: `
    @if (action(); as action) {
      @let name = action.label.replace('…', '');
      @let key = actions.keysOf(action)[0];
      <button
        matIconButton
        disabledInteractive
        matTooltipTouchGestures="off"
        [attr.aria-label]="name"
        [attr.aria-pressed]="action.checked?.()"
        [matTooltip]="key ? name + ' (' + keyLabel(key) + ')' : name"
        [matTooltipShowDelay]="500"
        [disabled]="!enabled()"
        (click)="enabled() && action.run()"
      >
        <mat-icon [svgIcon]="action.icon ?? ''" />
      </button>
    }
  `,
  styles: `
    :host {
      display: inline-flex;
      flex: none;
      --mat-icon-button-touch-target-size: 100%;
    }
    button[aria-pressed='true'] {
      background: var(--mat-sys-primary);
      color: var(--mat-sys-on-primary);
    }
  `,
})
export class ActionButton {
  readonly of = input.required<string>();
  protected readonly actions = inject(Actions);
  protected readonly keyLabel = keyLabel;
  protected readonly action = computed(() => this.actions.get(this.of()));
  protected readonly enabled = computed(() => this.action()?.enabled?.() ?? true);
}
