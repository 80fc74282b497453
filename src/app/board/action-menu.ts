import { ChangeDetectionStrategy, Component, inject, input, viewChild } from '@angular/core';
import { MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { isEnabled, isMenu, type Action, type Menu } from '../core/actions/action';
import { Actions } from '../core/actions/actions';
import { ariaKey, keyLabel } from '../core/actions/keys';
import { CellPicture } from '../ui/cell-picture';
import { ActiveBoard } from './board';
import { MatIcon } from '@angular/material/icon';

@Component({
  selector: 'lw-action-menu',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CellPicture, MatIcon, MatMenu, MatMenuContent, MatMenuItem, MatMenuTrigger],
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
              <button
                mat-menu-item
                [matMenuTriggerFor]="inner.panel()"
                (touchend)="openByTap($event)"
              >
                <mat-icon matMenuItemIcon [svgIcon]="item.icon" />{{ item.label }}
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
                @if (item.picture; as rle) {
                  <lw-cell-picture matMenuItemIcon [rle]="rle" />
                } @else {
                  <mat-icon
                    matMenuItemIcon
                    [class.box]="item.checked && !item.exclusive"
                    [svgIcon]="item.checked?.() ? 'check' : (item.icon ?? '')"
                  />
                }
                <span class="entry">
                  {{ item.label }}
                  @if (key) {
                    <span class="key" aria-hidden="true">{{ keyLabel(key) }}</span>
                  }
                </span>
                @if (item.whyNot?.(); as reason) {
                  <small>{{ reason }}</small>
                }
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
    // An empty box shows that an item can be switched on.
    mat-icon.box {
      box-sizing: border-box;
      border: 2px solid;
      border-radius: 4px;
      scale: 0.75;
    }
    [aria-checked='true'] mat-icon.box.mat-icon {
      border: 1px solid transparent;
      background: var(--mat-sys-primary);
      color: var(--mat-sys-on-primary);
    }
    lw-cell-picture {
      margin: 4px 12px 4px 0;
    }
    .entry {
      display: flex;
      justify-content: space-between;
      gap: 24px;
    }
    small {
      display: block;
      font: var(--mat-sys-body-small);
    }
    .key {
      color: var(--mat-sys-on-surface-variant);
      font-weight: 400;
      white-space: nowrap;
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
  private readonly board = inject(ActiveBoard);
  protected readonly isMenu = isMenu;
  protected readonly isEnabled = isEnabled;
  protected readonly keyLabel = keyLabel;
  protected readonly ariaKey = ariaKey;

  /** On a phone the submenu opens under the finger, and would get the rest of the tap's events. */
  protected openByTap(tap: TouchEvent): void {
    // The end of a scroll cannot be cancelled.
    if (!tap.cancelable) return;
    tap.preventDefault();
    tap.currentTarget?.dispatchEvent(new MouseEvent('mouseenter'));
  }

  protected choose(action: Action, click: MouseEvent): void {
    // The menu gives its button the focus on the click's way up, so the action comes after that.
    // After a choice by pointer, Space should start the run, and not open this menu again.
    const run = (): void => {
      if (click.detail > 0) this.board().pointing.focusBoard();
      action.run();
    };
    document.addEventListener('click', run, { once: true });
  }
}
