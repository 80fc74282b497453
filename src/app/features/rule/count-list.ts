import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { BLOCK, type LifeLikeRule } from '../../../life/rules/rule';
import { arrangementsOf, countsOf, withTerm, type RuleList } from './rule-counts';

const WORDS = {
  birth: { name: 'Birth', title: 'A dead cell is born with this many neighbours' },
  survival: { name: 'Survival', title: 'A live cell survives with this many' },
};

/** A box for each count of one list, and on request a picture for each Hensel letter. */
@Component({
  selector: 'lw-count-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatCheckbox],
  template: `
    <h3>{{ words().title }}</h3>
    <div class="counts" role="group" [attr.aria-label]="words().title">
      @for (count of counts(); track $index) {
        <mat-checkbox
          [aria-label]="words().name + ' with ' + $index"
          [checked]="count === 'all'"
          [indeterminate]="count === 'some'"
          [disabled]="$index === 0 && list() === 'birth' && !allowsB0()"
          (change)="change($index, $event.checked ? '' + $index : '')"
          >{{ $index }}</mat-checkbox
        >
      }
    </div>
    @if (rule().neighbourhood === 'moore') {
      <details #details (toggle)="isOpen.set(details.open)">
        <summary>{{ words().name }} by arrangement (Hensel letters)</summary>
        @for (row of rows(); track row.count) {
          <div class="letters" role="group" [attr.aria-label]="row.count + ' neighbours'">
            @for (each of row.arrangements; track each.letter) {
              <button
                type="button"
                class="choice"
                [attr.aria-label]="words().name + ' with ' + row.count + each.letter"
                [attr.aria-pressed]="each.isChosen"
                (click)="toggle(row.count, each.letter)"
              >
                <svg viewBox="0 0 3 3" aria-hidden="true">
                  @for (cell of cells; track cell.bit) {
                    <rect
                      width="0.86"
                      height="0.86"
                      [attr.x]="cell.dx + 1.07"
                      [attr.y]="cell.dy + 1.07"
                      [attr.opacity]="isAlive(each.block, cell.bit) ? 1 : 0.15"
                    />
                  }
                </svg>
                {{ row.count }}{{ each.letter }}
              </button>
            }
          </div>
        }
      </details>
    }
  `,
  styles: `
    h3 {
      margin: 0;
    }
    .counts {
      display: grid;
      grid-template-columns: repeat(9, minmax(0, 48px));
      justify-items: center;
      --mat-checkbox-state-layer-size: 30px;
      --mat-checkbox-touch-target-size: 30px;
    }
    // In a row of boxes, a digit between two of them would belong to either.
    .counts ::ng-deep .mdc-form-field {
      flex-direction: column;
    }
    .counts ::ng-deep .mdc-label {
      margin: 0;
      padding: 0 8px;
    }
    summary {
      padding: 6px 0;
      color: var(--mat-sys-primary);
      cursor: pointer;
    }
    .letters {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
      margin-bottom: 10px;
    }
    .choice {
      display: grid;
      padding: 5px 5px 1px;
      font: var(--mat-sys-label-small);
    }
    svg {
      width: 27px;
      fill: currentColor;
    }
  `,
})
export class CountList {
  readonly rule = input.required<LifeLikeRule>();
  readonly list = input.required<RuleList>();
  readonly allowsB0 = input(true);
  /** The spelling of the rule after a click. */
  readonly changed = output<string>();

  protected readonly cells = BLOCK;
  protected readonly isOpen = signal(false);
  protected readonly words = computed(() => WORDS[this.list()]);
  protected readonly counts = computed(() => countsOf(this.rule(), this.list()));
  protected readonly rows = computed(() =>
    (this.isOpen() ? [1, 2, 3, 4, 5, 6, 7] : []).map((count) => ({
      count,
      arrangements: arrangementsOf(this.rule(), this.list(), count),
    })),
  );

  protected isAlive(block: number, bit: number): boolean {
    return (block & bit) !== 0;
  }

  protected change(count: number, term: string): void {
    this.changed.emit(withTerm(this.rule(), this.list(), count, term));
  }

  protected toggle(count: number, letter: string): void {
    const letters = arrangementsOf(this.rule(), this.list(), count)
      .filter((each) => each.isChosen !== (each.letter === letter))
      .map((each) => each.letter);
    this.change(count, letters.length > 0 ? count + letters.join('') : '');
  }
}
