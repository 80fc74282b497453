import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Address } from '../board/address';
import { Board } from '../board/board';
import { BoardView } from '../board/board-view';
import { EMBEDDED } from '../core/embedded';
import { Slots } from '../core/slots';
import { isTouchScreen } from '../ui/media';
import { ProgressRow } from '../ui/progress';

/** The board, with what the features put beside it, over it and under it. */
@Component({
  selector: 'lw-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BoardView, NgComponentOutlet, ProgressRow],
  host: { '(click)': 'clicked($event)' },
  template: `
    @for (part of embedded ? [] : slots.beside; track part) {
      <ng-container *ngComponentOutlet="part" />
    }
    <div class="window">
      <lw-board />
      <div class="above">
        @if (hinting()) {
          <p class="floating hint" data-testid="hint">
            {{ touch() ? 'Pinch to zoom, tap cells' : 'Click cells to toggle them' }}, then press
            Start.
          </p>
        }
        @for (part of embedded ? [] : slots.above; track part) {
          <ng-container *ngComponentOutlet="part" />
        }
        @defer (when board.status()?.progress; prefetch on timer(1s)) {
          @if (board.status()?.progress; as work) {
            <lw-progress
              class="floating"
              [label]="work.label"
              [share]="work.share"
              (cancelled)="board.execute({ type: 'cancel' })"
            />
          }
        }
      </div>
      @for (part of slots.under; track part) {
        <ng-container *ngComponentOutlet="part" />
      }
    </div>
  `,
  styles: `
    :host,
    .window {
      display: flex;
      flex: 1;
      min-width: 0;
      min-height: 0;
    }
    .window {
      position: relative;
      container-type: size;
      flex-direction: column;
    }
    lw-board {
      position: relative;
      flex: 1;
    }
    .above {
      position: absolute;
      inset: 12px 8px auto;
      display: flex;
      flex-direction: column;
      align-items: center;
      gap: 8px;
      pointer-events: none;
    }
    .hint {
      margin: 0;
      padding: 8px 16px;
      pointer-events: none;
    }
    lw-progress {
      box-sizing: border-box;
      width: min(440px, 100%);
      padding: 6px 8px 6px 20px;
    }
    @media (max-width: 700px) and (orientation: portrait) {
      :host {
        flex-direction: column-reverse;
      }
    }
    @container (max-height: 200px) {
      .hint {
        display: none;
      }
    }
  `,
})
export class Stage {
  protected readonly board = inject(Board);
  protected readonly slots = inject(Slots);
  protected readonly embedded = inject(EMBEDDED);
  protected readonly touch = isTouchScreen();
  private readonly firstVisit = inject(Address).firstVisit;
  protected readonly hinting = computed(() => {
    const status = this.board.status();
    return this.firstVisit() && status?.latest === 0n && !status.canUndo && !status.hasGhost;
  });

  /** After a click on a tool, Space, Enter and the arrows still work on the board. */
  protected clicked({ detail }: MouseEvent): void {
    if (detail > 0 && !document.querySelector('[role=dialog]')) this.board.pointing.focusBoard();
  }
}
