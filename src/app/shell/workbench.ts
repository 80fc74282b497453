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
      <div class="frame">
        @for (part of slots.header; track part) {
          <ng-container *ngComponentOutlet="part" />
        }
      </div>
      <div class="middle">
        <lw-stage />
        @for (panel of openPanel(); track panel) {
          <lw-side-panel [panel]="panel" />
        }
      </div>
    </main>
    <footer class="frame">
      @for (part of slots.footer; track part) {
        <ng-container *ngComponentOutlet="part; environmentInjector: board().injector" />
      }
      <ng-container *ngComponentOutlet="statusBar; environmentInjector: board().injector" />
    </footer>
  `,
  styles: `
    :host,
    main,
    .frame {
      display: flex;
      flex-direction: column;
    }
    // A very short window, as at 400% zoom, scrolls and does not squeeze the board away.
    :host {
      height: 100dvh;
      min-height: 260px;
      background: var(--lw-frame);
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
      position: relative;
      display: flex;
    }
    lw-side-panel {
      flex: none;
      width: min(380px, 55%);
      border-radius: 14px;
    }
    @media (min-width: 701px) and (min-height: 461px) {
      :host(:not(.embedded)) .middle {
        gap: 8px;
        padding-right: 8px;
        --lw-corner: 14px;
      }
    }
    @media (min-width: 1000px) {
      lw-side-panel:has(.wide-panel) {
        width: min(1100px, 56%);
      }
    }
    @media (min-width: 1200px), (min-width: 560px) and (max-height: 460px) {
      footer.frame {
        flex-direction: row;
      }
    }
    // On a phone a panel is a sheet. The board gives way to it up to a point, and is then covered.
    @media (max-width: 700px), (max-height: 460px) {
      .middle {
        --sheet: 0%;
      }
      .middle:has(lw-side-panel) {
        --sheet: 60%;
      }
      .middle:has(.wide-panel) {
        --sheet: 100%;
      }
      .middle:has(.covering) lw-stage {
        visibility: hidden;
      }
      .middle lw-stage {
        flex: none;
        width: max(40%, 100% - var(--sheet));
      }
      .middle lw-side-panel.sheet {
        position: absolute;
        inset: 0 0 0 auto;
        width: var(--sheet);
        border-radius: 16px 0 0 16px;
      }
    }
    @media (max-width: 700px) and (orientation: portrait) {
      :host(:not(.embedded)) {
        min-height: 460px;
      }
      .middle {
        flex-direction: column;
      }
      .middle lw-stage {
        width: auto;
        height: max(40%, 100% - var(--sheet));
      }
      .middle lw-side-panel.sheet {
        inset: auto 0 0;
        width: auto;
        height: var(--sheet);
        border-radius: 16px 16px 0 0;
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
