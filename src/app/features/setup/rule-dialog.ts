import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { formatEdges } from '../../../life/rules/edges';
import { parseRulestring } from '../../../life/rules/rulestring';
import { LIFE } from '../../../life/rules/parse-rule';
import { isGenerations, type Rule } from '../../../life/rules/rule';
import { Simulation } from '../../board/simulation';
import { CommandForm } from '../../board/command-form';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { FieldError, parsed } from '../../core/parsing';
import { countsOf, withCount, type RuleList } from './rule-counts';

const PRESETS = [
  ['Life', 'B3/S23'],
  ['HighLife', 'B36/S23'],
  ['Day & Night', 'B3678/S34678'],
  ['Seeds', 'B2/S'],
  ['Maze', 'B3/S12345'],
  ['Replicator', 'B1357/S1357'],
  ['Life without Death', 'B3/S012345678'],
  ['Just Friends', 'B2-a/S12'],
  ['Hexagonal Life', 'B2/S34H'],
  ['Brian’s Brain', '/2/3'],
  ['Star Wars', '345/2/4'],
];

const plainName = (name: string): string =>
  name
    .toLowerCase()
    .replace('&', 'and')
    .replace(/[\s'’]/g, '');

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogFrame, Field, MatCheckbox],
  template: `
    <lw-dialog heading="Rule" confirm="Apply" [problem]="form.refusal()" (confirmed)="apply()">
      <div>
        <lw-field label="Rule" [(value)]="text" />
        <p role="status" [class]="rule().problem ? 'problem' : 'quiet'">
          {{ rule().problem || 'Canonical form: ' + rule().value?.name }}
        </p>
      </div>
      <div class="row" role="group" aria-label="Named rules">
        @for (preset of presets; track preset[0]) {
          <button
            type="button"
            class="choice"
            [attr.aria-pressed]="rule().value?.name === preset[1]"
            (click)="text.set(preset[1])"
          >
            {{ preset[0] }}
          </button>
        }
      </div>
      @for (list of lists(); track list.id) {
        <h3>{{ list.title }}</h3>
        <div class="counts" role="group" [attr.aria-label]="list.title">
          @for (count of list.counts; track $index) {
            <mat-checkbox
              [aria-label]="list.word + ' with ' + $index"
              [checked]="count === 'all'"
              [indeterminate]="count === 'some'"
              [disabled]="!canTick(list.id, $index)"
              (change)="tick(list.id, $index, $event.checked)"
              >{{ $index }}</mat-checkbox
            >
          }
        </div>
      }
    </lw-dialog>
  `,
  styles: `
    p {
      margin: 4px 16px 0;
      font: var(--mat-sys-body-small);
      overflow-wrap: anywhere;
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
  `,
})
export default class RuleDialog {
  private readonly ruleAndEdges = inject(Simulation).ruleAndEdges();
  protected readonly form = new CommandForm();
  protected readonly presets = PRESETS;
  protected readonly text = signal(this.ruleAndEdges.rule.name);
  protected readonly rule = computed(() => parsed(() => this.read(this.text())));
  /** The boxes keep to the last valid rule while the text is being typed. */
  protected readonly shown = linkedSignal<Rule | undefined, Rule>({
    source: () => this.rule().value,
    computation: (rule, before) => rule ?? before?.value ?? LIFE,
  });
  protected readonly lists = computed(() =>
    (
      [
        ['birth', 'Birth', 'A dead cell is born with this many neighbours'],
        ['survival', 'Survival', 'A live cell survives with this many'],
      ] as const
    ).map(([id, word, title]) => ({ id, word, title, counts: countsOf(this.shown(), id) })),
  );

  /** A box must lead to a valid rule, or it would stay ticked beside one that lacks it. */
  protected canTick(list: RuleList, count: number): boolean {
    const rule = this.shown();
    return (
      !rule.name.startsWith('MAP') && !(isGenerations(rule) && list === 'birth' && count === 0)
    );
  }

  protected tick(list: RuleList, count: number, included: boolean): void {
    this.text.set(withCount(this.shown(), list, count, included));
  }

  protected apply(): void {
    const rule = this.rule().value;
    if (rule) void this.form.submit({ type: 'set-rule', rule: rule.name });
  }

  private read(text: string): Rule {
    const preset = PRESETS.find(([name]) => plainName(name) === plainName(text));
    // Spaces are safe to drop here, unlike in a file, since the canonical form is on show.
    const { rule, edges } = parseRulestring(preset?.[1] ?? text.replace(/\s/g, ''));
    if (text.includes(':') && formatEdges(edges) !== formatEdges(this.ruleAndEdges.edges)) {
      throw new FieldError(
        'The part after the colon gives the edges. Leave it out here, and use Board, Edges.',
      );
    }
    return rule;
  }
}
