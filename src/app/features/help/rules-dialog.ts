import { ChangeDetectionStrategy, Component } from '@angular/core';
import { DialogFrame } from '../../ui/dialog-frame';

/** `block` is the nine cells before the step, row by row; `lives` is the middle one after it. */
const RULES = [
  {
    name: 'Underpopulation',
    text: 'A live cell with fewer than two live neighbours dies.',
    block: 'x...x....',
    lives: false,
  },
  {
    name: 'Survival',
    text: 'A live cell with two or three live neighbours lives on.',
    block: '..x.x..x.',
    lives: true,
  },
  {
    name: 'Overpopulation',
    text: 'A live cell with more than three live neighbours dies.',
    block: 'x.x.xxx..',
    lives: false,
  },
  {
    name: 'Birth',
    text: 'A dead cell with exactly three live neighbours comes alive.',
    block: '.x.x....x',
    lives: true,
  },
];

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame],
  template: `
    <lw-dialog heading="The rules" [readOnly]="true">
      <p>
        Each cell is alive or dead, and has eight neighbours. In each generation, all cells follow
        these four rules at the same moment. John Conway devised them in 1970.
      </p>
      @for (rule of rules; track rule.name) {
        <div class="rule">
          <svg viewBox="-1 -1 112 62" aria-hidden="true">
            @for (cell of rule.block; track $index) {
              <rect
                width="18"
                height="18"
                rx="3"
                [attr.x]="($index % 3) * 20"
                [attr.y]="(($index - ($index % 3)) / 3) * 20"
                [class.alive]="cell === 'x'"
                [class.middle]="$index === 4"
              />
            }
            <path d="M66 29h16m-5-5l5 5-5 5" />
            <rect
              class="middle"
              x="90"
              y="20"
              width="18"
              height="18"
              rx="3"
              [class.alive]="rule.lives"
            />
          </svg>
          <div>
            <b>{{ rule.name }}</b>{{ rule.text }}
          </div>
        </div>
      }
      <p>To watch them at work, switch on View, Cell inspector and point at a cell.</p>
    </lw-dialog>
  `,
  styles: `
    .rule {
      display: flex;
      align-items: center;
      gap: 16px;
    }
    svg {
      flex: none;
      width: 112px;
      fill: none;
      forced-color-adjust: preserve-parent-color;
    }
    rect {
      stroke: var(--mat-sys-outline-variant);
    }
    path {
      stroke: currentColor;
      stroke-width: 1.5;
    }
    .alive {
      fill: var(--mat-sys-primary);
    }
    .middle {
      stroke: var(--mat-sys-tertiary);
      stroke-width: 2.5;
    }
    b {
      display: block;
      color: var(--mat-sys-on-surface);
      font-weight: 500;
    }
  `,
})
export default class RulesDialog {
  protected readonly rules = RULES;
}
