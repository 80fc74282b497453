import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { plural } from '../../../life/view/words';
import { BoardNotes } from '../../board/notes';
import { Pointing } from '../../board/pointing';
import { Actions } from '../../core/actions/actions';

/** The card shows a few lines, and a description can have a million characters. */
const MAX_SHOWN = 1000;

@Component({
  selector: 'lw-notes-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon, MatIconButton],
  host: { class: 'floating', role: 'note', 'aria-label': 'About this pattern' },
  template: `
    @let notes = board.notes();
    <div class="words">
      @if (notes.name) {
        <p class="name">{{ notes.name.slice(0, maxShown) }}</p>
      }
      @if (notes.author) {
        <p class="quiet">{{ notes.author.slice(0, maxShown) }}</p>
      }
      @if (notes.description) {
        <p class="description">{{ notes.description.slice(0, maxShown) }}</p>
      }
      @if (notes.loop?.on) {
        <p class="quiet">
          It starts again after {{ plural(notes.loop!.generations, 'generation') }}.
        </p>
      }
    </div>
    @if (notes.description && info) {
      <button
        matIconButton
        aria-label="Read all the notes"
        title="Read all"
        (click)="close(); info.run()"
      >
        <mat-icon svgIcon="info" />
      </button>
    }
    <button matIconButton aria-label="Hide the notes" (click)="close()">
      <mat-icon svgIcon="close" />
    </button>
  `,
  styles: `
    :host.floating {
      align-items: start;
      position: absolute;
      bottom: calc(8px + var(--lw-tools, 0px));
      left: 8px;
      box-sizing: border-box;
      // Clear of the zoom buttons, which stand in a column, lie below the card, or lie in a row.
      max-width: min(420px, 100% - 80px);
      border-radius: 16px;

      @media (max-width: 700px) and (orientation: portrait) {
        max-width: calc(100% - 16px);
      }
      @media (max-height: 460px) {
        max-width: min(420px, 100% - 152px);

        // Beside a panel there is no room for both, so it stands above them.
        @container (max-width: 300px) {
          bottom: 56px;
          max-width: calc(100% - 16px);
        }
      }
    }
    .words {
      min-width: 0;
      padding: 6px 4px 6px 12px;
    }
    p {
      display: -webkit-box;
      overflow: hidden;
      margin: 0;
      overflow-wrap: anywhere;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
    }
    .name {
      font: var(--mat-sys-title-medium);
    }
    .description {
      margin: 2px 0;
      white-space: pre-line;
      -webkit-line-clamp: 6;
    }
    button {
      flex: none;
      --mat-icon-button-touch-target-size: 40px;
    }
    // The pattern needs the room more.
    @container (max-height: 480px) {
      p {
        -webkit-line-clamp: 1;
      }
      .description {
        -webkit-line-clamp: 2;
      }
    }
    @container (max-height: 360px) {
      .words {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 0 8px;
        padding-block: 0;
      }
      .name {
        font: var(--mat-sys-title-small);
      }
      .description {
        width: 100%;
        margin: 0;
        -webkit-line-clamp: 1;
      }
      :host.floating {
        align-items: center;
      }
    }
  `,
})
export class NotesCard {
  protected readonly board = inject(BoardNotes);
  private readonly pointing = inject(Pointing);
  protected readonly info = inject(Actions).get('info');
  protected readonly plural = plural;
  protected readonly maxShown = MAX_SHOWN;

  protected close(): void {
    this.board.introducing.set(false);
    this.pointing.focusBoard();
  }
}
