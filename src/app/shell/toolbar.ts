import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenuTrigger } from '@angular/material/menu';
import { MatToolbar } from '@angular/material/toolbar';
import { ActionButton } from '../core/actions/action-button';
import { Actions } from '../core/actions/actions';
import { ActiveBoard } from '../board/board';
import { MatIcon } from '@angular/material/icon';
import { ActionMenu } from '../board/action-menu';
import type { Menu } from '../core/actions/action';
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
  host: { role: 'banner', class: 'frame' },
  template: `
    <mat-toolbar>
      <img [src]="host.logo() ?? 'icon.svg'" alt="" height="28" />
      <h1>{{ host.name() }}</h1>
      <nav aria-label="Menus">
        @for (menu of actions.menus(); track menu.label) {
          @if (!overflow().groups[0].includes(menu)) {
            <lw-action-menu #list [menu]="menu" />
            <button matButton [matMenuTriggerFor]="list.panel()">{{ menu.label }}</button>
          }
        }
        @if (narrow()) {
          <lw-action-menu #rest [menu]="overflow()" />
          <button matIconButton aria-label="More menus" [matMenuTriggerFor]="rest.panel()">
            <mat-icon svgIcon="more_vert" />
          </button>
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
    nav {
      display: flex;
      flex: none;
    }
    [matButton] {
      min-width: 0;
    }
    .name {
      flex: 1;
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
        visibility: hidden;
        padding: 0;
      }
    }
    @media (max-width: 600px) {
      nav {
        flex: 1;
        justify-content: space-evenly;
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
    }
  `,
})
export class Toolbar {
  protected readonly actions = inject(Actions);
  protected readonly board = inject(ActiveBoard);
  protected readonly host = inject(HostSettings);
  protected readonly narrow = mediaMatches('(max-width: 600px)');
  protected readonly overflow = computed<Menu>(() => ({
    label: 'More menus',
    icon: 'more_vert',
    groups: [
      this.actions.menus().filter(({ label }) => this.narrow() && OVERFLOWING.includes(label)),
    ],
  }));
}
