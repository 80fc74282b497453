import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Boards } from '../board/board';
import { EMBEDDED } from '../core/embedded';
import { Slots } from '../core/slots';
import { isPhone } from '../ui/media';
import { Pane } from './pane';

/** The boards on show, with what the features put beside them and under them. */
@Component({
  selector: 'lw-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NgComponentOutlet],
  host: { '(click)': 'clicked($event)' },
  template: `
    @let injector = boards.active().injector;
    @for (part of embedded ? [] : slots.beside; track part) {
      <ng-container *ngComponentOutlet="part; environmentInjector: injector" />
    }
    <div class="window">
      <div class="panes">
        @for (board of inPanes(); track board) {
          <ng-container *ngComponentOutlet="pane; environmentInjector: board.injector" />
        }
      </div>
      @for (part of slots.under; track part) {
        <ng-container *ngComponentOutlet="part; environmentInjector: injector" />
      }
    </div>
  `,
  styles: `
    :host,
    .window,
    .panes {
      display: flex;
      flex: 1;
      min-width: 0;
      min-height: 0;
    }
    .window {
      position: relative;
      container-type: size;
      flex-direction: column;
      overflow: clip;
      border-radius: var(--lw-corner, 0);
    }
    .panes {
      gap: 2px;
      background: var(--mat-sys-outline);
    }
    // The tools then float over the foot of the board, and what else floats there keeps clear of them.
    @media (max-width: 700px) and (orientation: portrait) {
      :host {
        position: relative;
        flex-direction: column-reverse;
        --lw-tools: 52px;
      }
    }
  `,
})
export class Stage {
  protected readonly boards = inject(Boards);
  protected readonly slots = inject(Slots);
  protected readonly embedded = inject(EMBEDDED);
  protected readonly pane = Pane;
  private readonly onPhone = isPhone();
  /** A phone has room for one pane, where the marks show the other board's cells. */
  protected readonly inPanes = computed(() =>
    this.onPhone() ? [this.boards.active()] : this.boards.shown(),
  );

  /** After a click on a tool, Space, Enter and the arrows still work on the board. */
  protected clicked({ detail }: MouseEvent): void {
    if (detail > 0 && !document.querySelector('[role=dialog]'))
      this.boards.active().pointing.focusBoard();
  }
}
