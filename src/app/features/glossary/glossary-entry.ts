import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { Term } from '../../../life/glossary/terms';
import { posterOf, type Classic } from '../../../life/library/listing';
import { ActiveBoard } from '../../board/board';
import { Attention } from '../../board/preview/attention';
import { LivePreview } from '../../board/preview/live-preview';

export type Example = Pick<Classic, 'name' | 'source' | 'period' | 'category'>;

@Component({
  selector: 'lw-glossary-entry',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [LivePreview, MatButton],
  hostDirectives: [Attention],
  host: { role: 'listitem' },
  template: `
    <div class="words">
      <h3>{{ term().name }}</h3>
      @if (term().aliases; as aliases) {
        <p class="quiet">Also: {{ aliases.join(', ') }}</p>
      }
      <p>{{ term().meaning }}</p>
    </div>
    @if (example(); as example) {
      <div class="example">
        <lw-live-preview
          [source]="example.source"
          [poster]="posterOf(example)"
          [playing]="attention.moves()"
        />
        <button
          matButton
          [attr.aria-label]="'Open the example of ' + term().name"
          [title]="example.name"
          (click)="board().execute({ type: 'open', source: example.source, name: example.name })"
        >
          Open
        </button>
      </div>
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 12px;
      padding: 12px 0;
      border-top: 1px solid var(--mat-sys-outline-variant);
    }
    .words {
      flex: 1;
      min-width: 0;
    }
    h3 {
      margin: 0 !important;
      font: var(--mat-sys-title-small);
    }
    p {
      margin: 2px 0 0;
    }
    .example {
      margin-bottom: -10px;
      text-align: center;
    }
    lw-live-preview {
      width: 112px;
      height: 84px;
      border-radius: 10px;
    }
  `,
})
export class GlossaryEntry {
  readonly term = input.required<Term>();
  readonly example = input<Example>();
  protected readonly attention = inject(Attention);
  protected readonly board = inject(ActiveBoard);
  protected readonly posterOf = posterOf;
}
