import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenuTrigger } from '@angular/material/menu';
import { MatToolbar } from '@angular/material/toolbar';
import { ActionButton } from '../core/actions/action-button';
import { Actions } from '../core/actions/actions';
import { ActiveBoard } from '../board/board';
import { MatIcon } from '@angular/material/icon';
import { ActionMenu } from '../board/action-menu';
import { HostSettings } from '../core/host-settings';
import { mediaMatches } from '../ui/media';

/** On a phone these go into the overflow. The run controls and the chips stand in for two of them. */
const OVERFLOWING = ['Simulation', 'Board', 'Analyse', 'Help'];

@Component({
  selector: 'lw-toolbar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    ActionButton,
    ActionMenu,
    MatIcon,
    MatButton,
    MatIconButton,
    MatMenuTrigger,
    MatToolbar,
  ],
  host: { role: 'banner', class: 'frame', '(document:focusin)': 'shutIfLeft($event)' },
  template: `
    <mat-toolbar>
      <img [src]="host.logo() ?? 'icon.svg'" alt="" height="28" />
      <h1>{{ host.name() }}</h1>
      <nav aria-label="Menus">
        @for (row of rows(); track $index) {
          <div [class.overflow]="$index" [class.open]="isOpen()">
            @for (menu of row; track menu.label) {
              <lw-action-menu #list [menu]="menu" />
              <button matButton [matMenuTriggerFor]="list.panel()">{{ menu.label }}</button>
            }
            @if (narrow() && $first) {
              <button
                matIconButton
                aria-label="More menus"
                [attr.aria-expanded]="isOpen()"
                (click)="isOpen.set(!isOpen())"
              >
                <mat-icon svgIcon="more_vert" />
              </button>
            }
          </div>
        }
      </nav>
      <span class="name">{{ board().simulation.name() }}</span>
      @for (listing of actions.listings(); track listing.action.id) {
        @if (listing.action.pinned) {
          <lw-action [of]="listing.action.id" />
        }
      }
    </mat-toolbar>
  `,
  styles: `
    mat-toolbar {
      height: 52px;
      gap: 4px;
      padding: 0 8px 0 14px;
      --mat-button-text-label-text-color: var(--mat-sys-on-surface);
      --mat-button-text-touch-target-size: 100%;
      --mat-icon-button-touch-target-size: 100%;
    }
    img {
      max-width: min(160px, 12vw);
      object-fit: contain;
    }
    h1,
    .name {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    mat-toolbar h1 {
      margin: 0 16px 0 8px;
      font: var(--mat-sys-title-medium);
    }
    nav,
    div {
      display: flex;
      flex: none;
    }
    .overflow {
      position: absolute;
      z-index: 3;
      inset: 44px 0 auto;
      padding: 0 8px 4px;
      border-radius: 0 0 16px 16px;
      background: var(--lw-frame);
    }
    .overflow:not(.open) {
      display: none;
    }
    [matButton] {
      min-width: 0;
    }
    .name {
      flex: 1 0 72px;
      padding: 0 8px;
      color: var(--mat-sys-primary);
      font: var(--mat-sys-label-large);
      text-align: end;
    }
    @media (max-width: 860px) {
      mat-toolbar {
        --mat-button-text-horizontal-padding: 8px;
      }
      h1 {
        position: absolute;
        width: 1px;
        height: 1px;
        clip-path: inset(50%);
      }
    }
    @media (max-width: 700px) {
      mat-toolbar {
        height: 44px;
        padding: 0 2px 0 10px;
      }
      .name {
        flex: 1;
        visibility: hidden;
        padding: 0;
      }
    }
    @media (max-width: 600px) {
      nav,
      div {
        flex: 1;
        justify-content: space-around;
      }
      .name,
      lw-action {
        display: none;
      }
    }
    @media (max-height: 460px) {
      mat-toolbar {
        height: 36px;
        --mat-button-text-container-height: 36px;
        --mat-icon-button-state-layer-size: 36px;
      }
      .overflow {
        top: 36px;
      }
    }
  `,
})
export class Toolbar {
  protected readonly actions = inject(Actions);
  protected readonly board = inject(ActiveBoard);
  protected readonly host = inject(HostSettings);
  protected readonly narrow = mediaMatches('(max-width: 600px)');
  protected readonly isOpen = signal(false);
  /** The menus in the bar, and on a phone those in the overflow under it. */
  protected readonly rows = computed(() => {
    const all = this.actions.menus();
    const rest = all.filter(({ label }) => OVERFLOWING.includes(label));
    return this.narrow() ? [all.filter((menu) => !rest.includes(menu)), rest] : [all];
  });

  /** The overflow stays while a menu or a dialog is open, which gives the focus back to it. */
  protected shutIfLeft({ target }: Event): void {
    if ((target as Element).closest('main, footer')) this.isOpen.set(false);
  }
}
