import { NgComponentOutlet } from '@angular/common';
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
} from '@angular/core';
import { Board, Boards } from '../board/board';
import { BoardView } from '../board/board-view';
import { EMBEDDED } from '../core/embedded';
import { Slots } from '../core/slots';
import { ProgressRow } from '../ui/progress';

/** One board on show. While it is the active one, the features' bars float over it. */
@Component({
  selector: 'lw-pane',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BoardView, NgComponentOutlet, ProgressRow],
  template: `
    <lw-board />
    @if (boards.partner()) {
      <p class="caption" [class.active]="isActive()">
        {{ boards.nameOf(board) }} · {{ board.simulation.ruleAndEdges().rule.name }}
      </p>
    }
    @if (isActive()) {
      <div class="above">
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
    }
  `,
  styles: `
    :host {
      position: relative;
      container-type: inline-size;
      flex: 1;
      min-width: 0;
      background: var(--mat-sys-surface);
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
    lw-board {
      position: absolute;
      inset: 0;
    }
    .caption {
      position: absolute;
      bottom: 8px;
      left: 8px;
      overflow: hidden;
      max-width: calc(100% - 104px);
      margin: 0;
      padding: 4px 12px;
      border: 1px solid var(--mat-sys-outline-variant);
      border-radius: 8px;
      background: var(--mat-sys-surface-container-highest);
      font: var(--mat-sys-label-large);
      text-overflow: ellipsis;
      white-space: nowrap;
      pointer-events: none;
    }
    .caption.active {
      background: var(--mat-sys-primary);
      color: var(--mat-sys-on-primary);
    }
    lw-progress {
      box-sizing: border-box;
      width: min(440px, 100%);
      padding: 6px 8px 6px 20px;
    }
    // A lone pane needs no caption.
    :host(:only-of-type) .caption {
      display: none;
    }
  `,
})
export class Pane {
  protected readonly board = inject(Board);
  protected readonly boards = inject(Boards);
  protected readonly isActive = this.board.simulation.isActive;
  protected readonly slots = inject(Slots);
  protected readonly embedded = inject(EMBEDDED);

  constructor() {
    // Before the board hears of it, so that a click on the other board of a comparison draws there.
    inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.addEventListener(
      'pointerdown',
      () => this.boards.activate(this.board),
      { capture: true },
    );
    // Keys go to the active board, so the focus must not stay behind on the other.
    afterRenderEffect(() => {
      const wasLeft = document.activeElement === this.boards.partner()?.pointing.board;
      if (this.isActive() && wasLeft) this.board.pointing.focusBoard();
    });
  }
}
