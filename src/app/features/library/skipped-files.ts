import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { plural } from '../../../life/view/words';
import type { Collection } from '../../../workers/protocol/library';

/** The files of a collection that were not imported, and why. */
@Component({
  selector: 'lw-skipped-files',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <details #details (toggle)="isOpen.set(details.open)">
      <summary>{{ plural(of().length, 'file') }} skipped</summary>
      @if (isOpen()) {
        <ul class="quiet" tabindex="0" aria-label="Skipped files">
          @for (file of of(); track $index) {
            <li>
              <b>{{ file.path }}</b>: {{ file.reason }}
            </li>
          }
        </ul>
      }
    </details>
  `,
  styles: `
    :host {
      display: block;
      margin-bottom: 8px;
    }
    summary {
      padding: 4px 0;
      cursor: pointer;
    }
    ul {
      overflow-y: auto;
      max-height: 200px;
      margin: 0;
      padding-left: 20px;
      overflow-wrap: anywhere;
    }
    li {
      margin-block: 4px;
    }
  `,
})
export class SkippedFiles {
  readonly of = input.required<Collection['skipped']>();
  protected readonly isOpen = signal(false);
  protected readonly plural = plural;
}
