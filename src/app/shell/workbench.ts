import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { ActiveBoard } from '../board/board';
import { EMBEDDED } from '../core/embedded';
import { Panels } from '../core/panels';
import { Slots } from '../core/slots';
import { Banners } from './banners';
import { SidePanel } from './side-panel';
import { Stage } from './stage';
import { StatusBar } from './status-bar';
import { Toolbar } from './toolbar';

/** The layout of the page. What is about one board is made anew, with its services, for each. */
@Component({
  selector: 'lw-workbench',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Banners, NgComponentOutlet, SidePanel, Stage, Toolbar],
  host: { '[class.with-panel]': 'openPanel().length > 0', '[class.embedded]': 'embedded' },
  template: `
    @if (!embedded) {
      <lw-toolbar />
    }
    <main>
      @if (embedded) {
        <h1 class="cdk-visually-hidden">Life Workbench</h1>
      }
      <lw-banners />
      @for (part of slots.header; track part) {
        <ng-container *ngComponentOutlet="part" />
      }
      <div class="middle">
        <lw-stage />
        @for (panel of openPanel(); track panel) {
          <lw-side-panel [panel]="panel" />
        }
      </div>
      @for (part of slots.footer; track part) {
        <ng-container *ngComponentOutlet="part; environmentInjector: board().injector" />
      }
    </main>
    <ng-container *ngComponentOutlet="statusBar; environmentInjector: board().injector" />
  `,
  styles: `
    :host,
    main {
      display: flex;
      flex-direction: column;
    }
    // A very short window, as at 400% zoom, scrolls and does not squeeze the board away.
    :host {
      height: 100dvh;
      min-height: 260px;
    }
    :host(.embedded) {
      min-height: 0;
    }
    main,
    .middle {
      flex: 1;
      min-height: 0;
    }
    .middle {
      display: flex;
    }
    lw-side-panel {
      flex: none;
      width: min(380px, 55%);
      border-left: 1px solid var(--mat-sys-outline-variant);
    }
    @media (max-width: 700px) {
      .middle:has(.wide-panel) {
        position: relative;
      }
      .middle:has(.wide-panel) lw-stage {
        visibility: hidden;
      }
      .middle lw-side-panel:has(.wide-panel) {
        position: absolute;
        inset: 0;
        width: auto;
        height: auto;
        border: 0;
      }
    }
    @media (min-width: 1000px) {
      lw-side-panel:has(.wide-panel) {
        width: min(1100px, 56%);
      }
    }
    @media (max-width: 700px) and (orientation: portrait) {
      :host {
        min-height: 460px;
      }
      .middle {
        flex-direction: column;
      }
      lw-side-panel {
        width: auto;
        height: 72%;
        border-top: 1px solid var(--mat-sys-outline-variant);
        border-left: 0;
      }
    }
  `,
})
export class Workbench {
  protected readonly embedded = inject(EMBEDDED);
  protected readonly board = inject(ActiveBoard);
  protected readonly statusBar = StatusBar;
  protected readonly slots = inject(Slots);
  private readonly panels = inject(Panels);
  /** A list of one, so that each opening makes the panel anew. */
  protected readonly openPanel = computed(() =>
    [this.panels.current()].filter((panel) => panel !== null),
  );
}
