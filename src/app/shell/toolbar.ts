import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatMenuTrigger } from '@angular/material/menu';
import { MatToolbar } from '@angular/material/toolbar';
import { ActionButton } from '../core/actions/action-button';
import { Actions } from '../core/actions/actions';
import { ActiveBoard } from '../board/board';
import { MatIcon } from '@angular/material/icon';
import { ActionMenu } from '../board/action-menu';

@Component({
  selector: 'lw-toolbar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton, ActionMenu, MatIcon, MatButton, MatMenuTrigger, MatToolbar],
  host: { role: 'banner' },
  template: `
    <mat-toolbar>
      <img src="icon.svg" alt="" width="28" height="28" />
      <h1>Life Workbench</h1>
      <nav aria-label="Menus">
        @for (menu of actions.menus(); track menu.label) {
          <lw-action-menu #list [menu]="menu" />
          <button matButton [matMenuTriggerFor]="list.panel()">
            <span class="label"
              ><mat-icon [svgIcon]="menu.icon" /><span>{{ menu.label }}</span></span
            >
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
      padding: 0 8px 0 16px;
      border-bottom: 1px solid var(--mat-sys-outline-variant);
    }
    mat-toolbar h1 {
      margin: 0 16px 0 8px;
      font: var(--mat-sys-title-medium);
    }
    nav {
      display: flex;
      --mat-button-text-label-text-color: var(--mat-sys-on-surface);
    }
    nav button {
      min-width: 0;
      padding: 0 12px;
    }
    .label mat-icon {
      display: none;
    }
    .name {
      flex: 1;
      overflow: hidden;
      padding: 0 8px;
      color: var(--mat-sys-on-surface-variant);
      font: var(--mat-sys-body-medium);
      text-align: end;
      text-overflow: ellipsis;
    }
    @media (max-width: 860px) {
      h1 {
        position: absolute;
        overflow: hidden;
        width: 1px;
        height: 1px;
        clip-path: inset(50%);
      }
    }
    @media (max-width: 700px) {
      mat-toolbar {
        padding: 0;
      }
      img,
      .name,
      lw-action {
        display: none;
      }
      nav {
        flex: 1;
        --mat-button-text-container-shape: 12px;
      }
      nav button {
        flex: 1 1 auto;
        height: 50px;
        padding: 0 2px;
      }
      .label {
        display: flex;
        flex-direction: column;
        align-items: center;
        font: var(--mat-sys-label-small);
        letter-spacing: 0;
      }
      .label mat-icon {
        display: block;
        width: 22px;
        height: 22px;
      }
    }
  `,
})
export class Toolbar {
  protected readonly actions = inject(Actions);
  protected readonly board = inject(ActiveBoard);
}
