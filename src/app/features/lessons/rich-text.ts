import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { NgTemplateOutlet } from '@angular/common';
import { parseText } from '../../../life/lessons/text';

/** A lesson's text. Every word of it goes into a text node. */
@Component({
  selector: 'lw-rich-text',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NgTemplateOutlet],
  template: `
    <ng-container *ngTemplateOutlet="flow; context: { $implicit: blocks() }" />
    <ng-template #flow let-blocks>
      @for (block of blocks; track $index) {
        @if (block.type === 'paragraph') {
          <p>
            @for (span of block.spans; track $index) {
              <span
                [class.strong]="span.strong"
                [class.em]="span.em"
                [class.code]="span.code"
                [textContent]="span.text"
              ></span>
            }
          </p>
        } @else if (block.type === 'code') {
          <pre class="code" [textContent]="block.text"></pre>
        } @else {
          <ol [class.bullets]="block.start === null" [attr.start]="block.start">
            @for (item of block.items; track $index) {
              <li><ng-container *ngTemplateOutlet="flow; context: { $implicit: item }" /></li>
            }
          </ol>
        }
      }
    </ng-template>
  `,
  styles: `
    :host {
      display: grid;
      gap: 8px;
      overflow-wrap: anywhere;
    }
    p,
    pre,
    ol {
      margin: 0;
      white-space: pre-wrap;
    }
    ol {
      padding-left: 22px;
    }
    .bullets {
      list-style: disc;
    }
    .strong {
      font-weight: 700;
    }
    .em {
      font-style: italic;
    }
    .code {
      padding: 0 4px;
      border-radius: 4px;
      background: var(--mat-sys-surface-container-highest);
      font:
        13px / 18px ui-monospace,
        monospace;
      letter-spacing: 0;
    }
    pre.code {
      padding: 8px 10px;
      border-radius: 8px;
    }
  `,
})
export class RichText {
  readonly text = input.required<string>();
  protected readonly blocks = computed(() => parseText(this.text()));
}
