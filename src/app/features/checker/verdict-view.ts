import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { rowsOf } from '../../../life/analysis/check/report/feedback';
import type { Verdict } from '../../../workers/protocol/analysis';
import { SystemClipboard } from '../../ui/system-clipboard';
import { MatIcon } from '@angular/material/icon';
import { Comparison } from './comparison';

@Component({
  selector: 'lw-verdict',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Comparison, MatIcon, MatButton],
  host: {
    class: 'stack',
    role: 'region',
    tabindex: '-1',
    'aria-label': 'Verdict',
    'aria-describedby': 'verdict-summary',
  },
  template: `
    @let correct = verdict().correct;
    <p id="verdict-summary" class="callout summary" [class.wrong]="!correct">
      <mat-icon [svgIcon]="correct ? 'check' : 'warning'" />{{ verdict().summary }}
    </p>
    @if (verdict().wrong; as wrong) {
      <lw-comparison [wrong]="wrong" />
    }
    @if (verdict().suspects; as suspects) {
      @if (suspects.length) {
        <h3>
          {{
            suspects.length > 1
              ? 'Possible mistakes'
              : verdict().likely
                ? 'The likely mistake'
                : 'The mistake'
          }}
        </h3>
        <ul>
          @for (suspect of suspects; track suspect) {
            <li>
              <b>{{ suspect.title }}</b> {{ suspect.advice }}
            </li>
          }
        </ul>
      }
    }
    @if (tellingBoard(); as board) {
      <h3>{{ correct ? 'A harder test' : 'A board that will tell' }}</h3>
      <p>
        @if (correct) {
          Some common mistakes would not show in this output.
        }
        Start your program from this board, and check what it prints.
      </p>
      <div class="row">
        <pre tabindex="0" role="group" aria-label="Starting board">{{ board }}</pre>
        <button matButton="tonal" type="button" (click)="copy(board)">
          <mat-icon matButtonIcon svgIcon="content_copy" />Copy
        </button>
        <span role="status">{{ news() }}</span>
      </div>
    }
    @if (verdict().notes.length) {
      <p class="quiet">{{ verdict().notes.join(' ') }}</p>
    }
  `,
  styles: `
    :host {
      color: var(--mat-sys-on-surface);
      outline: none;
      overflow-wrap: anywhere;
    }
    .summary {
      display: flex;
      gap: 12px;
      background: var(--mat-sys-primary-container);
      color: var(--mat-sys-on-primary-container);
      font: var(--mat-sys-body-large);
    }
    .wrong {
      background: var(--mat-sys-error-container);
      color: var(--mat-sys-on-error-container);
    }
    ul {
      display: grid;
      gap: 8px;
      padding: 0;
      list-style: none;
    }
    b {
      display: block;
      font-weight: 500;
    }
    pre {
      overflow: auto;
      box-sizing: border-box;
      max-width: 100%;
      max-height: 240px;
      margin: 0;
      padding: 8px 12px;
      border: 1px solid var(--mat-sys-outline-variant);
      border-radius: 8px;
      font: 13px / 1.1 monospace;
      letter-spacing: 0.4em;
    }
  `,
})
export class VerdictView {
  readonly verdict = input.required<Verdict>();
  private readonly clipboard = inject(SystemClipboard);
  protected readonly news = signal('');
  protected readonly tellingBoard = computed(() => {
    const board = this.verdict().tellingBoard;
    return board && rowsOf(board).join('\n');
  });

  protected async copy(board: string): Promise<void> {
    const copied = await this.clipboard.write(`${board}\n`);
    this.news.set(copied ? 'Copied.' : 'Select the board, and copy it.');
  }
}
