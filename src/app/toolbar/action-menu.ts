import { ChangeDetectionStrategy, Component, inject, input, viewChild } from '@angular/core';
import { MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { isEnabled, isMenu, type Action, type Menu } from '../actions/action';
import { Actions } from '../actions/actions';
import { ariaKey, keyLabel } from '../actions/keys';
import { Pointing } from '../board/pointing';
import { Icon } from '../ui/icon';

@Component({
  selector: 'lw-action-menu',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Icon, MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger],
  template: `
    <mat-menu [aria-label]="menu().label">
      <ng-template matMenuContent>
        @for (group of menu().groups; track $index) {
          @if (!$first) {
            <hr />
          }
          @for (item of group; track item.label) {
            @if (isMenu(item)) {
              <lw-action-menu #inner [menu]="item" />
              <button mat-menu-item [matMenuTriggerFor]="inner.panel()">
                <lw-icon matMenuItemIcon [name]="item.icon" />{{ item.label }}
              </button>
            } @else {
              @let key = actions.keysOf(item)[0];
              <button
                mat-menu-item
                [role]="
                  item.exclusive ? 'menuitemradio' : item.checked ? 'menuitemcheckbox' : 'menuitem'
                "
                [attr.aria-checked]="item.checked?.()"
                [attr.aria-keyshortcuts]="key && ariaKey(key)"
                [disabled]="!isEnabled(item)"
                (click)="choose(item, $event)"
              >
                <lw-icon matMenuItemIcon [name]="item.checked?.() ? 'check' : item.icon" />
                <span class="entry">
                  {{ item.label }}
                  @if (key) {
                    <span class="key" aria-hidden="true">{{ keyLabel(key) }}</span>
                  }
                </span>
              </button>
            }
          }
        }
      </ng-template>
    </mat-menu>
  `,
  styles: `
    :host {
      display: none;
    }
    hr {
      margin: 4px 0;
      border: 0;
      border-top: 1px solid var(--mat-sys-outline-variant);
    }
    .entry {
      display: flex;
      justify-content: space-between;
      gap: 24px;
    }
    .key {
      color: var(--mat-sys-on-surface-variant);
      font-weight: 400;
    }
    @media (hover: none) {
      .key {
        display: none;
      }
    }
  `,
})
export class ActionMenu {
  readonly menu = input.required<Menu>();
  readonly panel = viewChild.required(MatMenu);
  protected readonly actions = inject(Actions);
  private readonly pointing = inject(Pointing);
  protected readonly isMenu = isMenu;
  protected readonly isEnabled = isEnabled;
  protected readonly keyLabel = keyLabel;
  protected readonly ariaKey = ariaKey;

  protected choose(action: Action, click: MouseEvent): void {
    // After a choice by pointer, Space should start the run, and not open this menu again.
    if (click.detail > 0)
      setTimeout(() => document.activeElement?.closest('lw-toolbar') && this.pointing.focusBoard());
    action.run();
  }
}
