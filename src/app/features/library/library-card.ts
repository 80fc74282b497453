import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Card } from '../../../workers/protocol/jobs-api';
import { ActiveBoard } from '../../board/board';
import { byCommand, Tabs } from '../../board/tabs';
import { Panels } from '../../core/panels';
import { mediaMatches } from '../../ui/media';
import { ThumbnailView } from '../../ui/thumbnail';

@Component({
  selector: 'lw-library-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, ThumbnailView],
  host: { role: 'listitem' },
  template: `
    @let name = card().name;
    <lw-thumbnail [of]="card().thumbnail" />
    <div class="words">
      <h4>{{ name }}</h4>
      @if (description()) {
        <p>{{ description() }}</p>
      }
      <p class="quiet">{{ details() }}</p>
      <div class="buttons">
        <button
          matButton
          [attr.aria-label]="'Open ' + name"
          (click)="board().execute({ type: 'open', source: card().text, name })"
        >
          Open
        </button>
        <button matButton [attr.aria-label]="'New tab with ' + name" (click)="openInTab()">
          New tab
        </button>
        <button matButton [attr.aria-label]="'Stamp ' + name" (click)="stamp()">Stamp</button>
        <ng-content />
      </div>
    </div>
  `,
  styles: `
    :host {
      display: flex;
      gap: 12px;
      padding: 12px 0 2px;
      border-top: 1px solid var(--mat-sys-outline-variant);
    }
    .words {
      flex: 1;
      min-width: 0;
      overflow-wrap: anywhere;
    }
    h4 {
      margin: 0;
      font: var(--mat-sys-title-small);
    }
    p {
      margin: 2px 0 0;
    }
    .buttons {
      display: flex;
      align-items: center;
      margin-left: -14px;
      white-space: nowrap;
      --mat-button-text-touch-target-size: 40px;
    }
  `,
})
export class LibraryCard {
  readonly card = input.required<Card>();
  readonly description = input('');
  readonly details = input('');
  protected readonly board = inject(ActiveBoard);
  private readonly tabs = inject(Tabs);
  private readonly panels = inject(Panels);
  private readonly onPhone = mediaMatches('(max-width: 700px)');

  protected openInTab(): void {
    const { text, name } = this.card();
    void this.tabs.open(byCommand({ type: 'open', source: text, name }));
  }

  protected stamp(): void {
    // Beside the panel, a phone has too little board left to aim on.
    if (this.onPhone()) this.panels.close();
    void this.board().editing.paste({
      source: this.card().text,
      name: this.card().name,
      mayOpen: false,
    });
  }
}
