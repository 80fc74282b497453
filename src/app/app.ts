import { OverlayContainer } from '@angular/cdk/overlay';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Shortcuts } from './actions/shortcuts';
import { Stage } from './board/stage';
import { RunControls } from './controls/run-controls';
import { EMBEDDED } from './embedded';
import { Startup } from './keep/startup';
import { Panels } from './panels/panels';
import { SidePanel } from './panels/side-panel';
import { StatusBar } from './status/status-bar';
import { Toolbar } from './toolbar/toolbar';
import { Banners } from './ui/banners';

@Component({
  selector: 'lw-app',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Banners, RunControls, SidePanel, Stage, StatusBar, Toolbar],
  host: {
    '[class.with-panel]': 'openPanel().length > 0',
    '(document:keydown)': 'shortcuts.keydown($event)',
    '(document:paste)': 'shortcuts.paste($event)',
  },
  template: `
    @if (!embedded) {
      <lw-toolbar />
    }
    <main>
      @if (embedded) {
        <h1 class="cdk-visually-hidden">Life Workbench</h1>
      }
      <lw-banners />
      <div class="middle">
        <lw-stage />
        @for (panel of openPanel(); track panel) {
          <lw-side-panel [panel]="panel" />
        }
      </div>
      <lw-run-controls />
    </main>
    <lw-status-bar />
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
      min-height: 340px;
    }
    main,
    .middle,
    lw-stage {
      flex: 1;
      min-height: 0;
    }
    .middle {
      display: flex;
    }
    lw-side-panel {
      flex: none;
      width: 380px;
      border-left: 1px solid var(--mat-sys-outline-variant);
    }
    @media (max-width: 700px) {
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
export class App {
  protected readonly embedded = inject(EMBEDDED);
  protected readonly shortcuts = inject(Shortcuts);
  private readonly panels = inject(Panels);
  /** A list of one, so that each opening makes the panel anew. */
  protected readonly openPanel = computed(() =>
    [this.panels.current()].filter((panel) => panel !== null),
  );

  constructor() {
    // Material puts open menus at the end of the page, outside all other landmarks.
    const overlays = inject(OverlayContainer).getContainerElement();
    overlays.setAttribute('role', 'region');
    overlays.setAttribute('aria-label', 'Pop-ups');
    void inject(Startup).begin();
  }
}
