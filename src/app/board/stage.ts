import {
  afterEveryRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  signal,
} from '@angular/core';
import { ActionButton } from '../actions/action-button';
import { ContextBar } from '../editing/context-bar';
import { EMBEDDED } from '../embedded';
import { FileOpener } from '../files/file-opener';
import { Startup } from '../keep/startup';
import { Settings } from '../settings/settings';
import { SimulationService } from '../simulation/simulation-service';
import { Inspector } from '../status/inspector';
import { isTouchScreen } from '../ui/media';
import { ProgressRow } from '../ui/progress';
import { Board } from './board';
import { Pointing } from './pointing';

/** The board, with the tools beside it and all that floats over it. */
@Component({
  selector: 'lw-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ActionButton, Board, ContextBar, Inspector, ProgressRow],
  templateUrl: './stage.html',
  styleUrl: './stage.scss',
  host: {
    '(click)': 'clicked($event)',
    '(focusin)': 'focused = $event.target',
    '(document:dragover)': 'dragOver($event)',
    '(document:dragleave)': 'dropping.set(false)',
    '(document:drop)': 'drop($event)',
  },
})
export class Stage {
  protected readonly simulation = inject(SimulationService);
  protected readonly embedded = inject(EMBEDDED);
  protected readonly inspecting = inject(Settings).watch('inspector');
  protected readonly touch = isTouchScreen();
  private readonly pointing = inject(Pointing);
  private readonly opener = inject(FileOpener);
  private readonly firstVisit = inject(Startup).firstVisit;
  protected readonly tools = ['draw', 'erase', 'line', 'rectangle', 'select', 'pan'];
  protected readonly dropping = signal(false);
  protected readonly progress = computed(() => this.simulation.status()?.progress);
  protected readonly hinting = computed(() => {
    const status = this.simulation.status();
    return this.firstVisit() && status?.latest === 0n && !status.canUndo && !status.hasGhost;
  });

  protected focused: EventTarget | null = null;

  constructor() {
    // A bar that goes away must not take the keyboard's place with it.
    afterEveryRender(() => {
      if (!(this.focused instanceof Node) || this.focused.isConnected) return;
      this.focused = null;
      if (document.hasFocus() && document.activeElement === document.body)
        this.pointing.focusBoard();
    });
  }

  /** After a click on a tool, Space, Enter and the arrows still work on the board. */
  protected clicked({ detail }: MouseEvent): void {
    if (detail > 0) this.pointing.focusBoard();
  }

  /** A file dropped anywhere opens, since the browser would otherwise leave the page for it. */
  protected dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dropping.set(true);
  }

  protected drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    this.dropping.set(false);
    if (!file) return;
    event.preventDefault();
    void this.opener.open(file);
  }
}
