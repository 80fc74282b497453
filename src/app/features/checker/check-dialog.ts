import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injectable,
  linkedSignal,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatFormField, MatHint, MatLabel } from '@angular/material/form-field';
import { MatInput } from '@angular/material/input';
import type { CheckEdges, Verdict } from '../../../workers/protocol/analysis';
import { problemOf } from '../../core/notices';
import { JobRunner } from '../../core/workers/job-runner';
import { DialogFrame } from '../../ui/dialog-frame';
import { Field } from '../../ui/field';
import { ProgressRow } from '../../ui/progress';
import { EXAMPLE } from './example';
import { VerdictView } from './verdict-view';

const LIFE = 'B3/S23';

/** Outlives the dialog, so that closing it to look at the board loses nothing. */
@Injectable({ providedIn: 'root' })
class Draft {
  readonly text = signal('');
  readonly rule = signal(LIFE);
  readonly edges = signal<CheckEdges | undefined>(undefined);
}

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    DialogFrame,
    Field,
    MatButton,
    MatFormField,
    MatHint,
    MatInput,
    MatLabel,
    ProgressRow,
    VerdictView,
  ],
  templateUrl: './check-dialog.html',
  styles: `
    textarea.mat-mdc-input-element {
      font: 13px / 1.25 monospace;
      white-space: pre;
    }
    .options {
      gap: 16px 24px;
    }
    .options > lw-field {
      flex: 0 1 160px;
    }
    [role='group'] {
      gap: 8px;
    }
    .example {
      margin-left: auto;
    }
  `,
})
export default class CheckDialog {
  protected readonly draft = inject(Draft);
  protected readonly jobs = new JobRunner();
  protected readonly edgeChoices: readonly { label: string; edges?: CheckEdges }[] = [
    { label: 'Either' },
    { label: 'Dead', edges: 'dead' },
    { label: 'Wrapped', edges: 'wrap' },
  ];
  private readonly question = computed(() => ({
    text: this.draft.text(),
    rule: this.draft.rule().trim() || LIFE,
    edges: this.draft.edges(),
  }));
  /** An answer goes as soon as its question changes. */
  protected readonly answer = linkedSignal<unknown, { verdict?: Verdict; problem?: string }>({
    source: this.question,
    computation: () => ({}),
  });
  private readonly result = viewChild(VerdictView, { read: ElementRef<HTMLElement> });

  constructor() {
    afterRenderEffect(() => {
      const result = this.result()?.nativeElement;
      result?.focus({ preventScroll: true });
      result?.scrollIntoView({ block: 'nearest' });
    });
  }

  protected async check(): Promise<void> {
    const question = this.question();
    if (!question.text.trim()) {
      return this.answer.set({
        problem: 'Paste what your program printed first: two boards or more.',
      });
    }
    this.answer.set({});
    const result = await this.jobs.run({ type: 'check', ...question });
    if (question !== this.question()) return;
    this.answer.set(result.ok ? { verdict: result.value } : { problem: problemOf(result) });
  }

  protected tryExample(): void {
    this.draft.text.set(EXAMPLE);
    this.draft.rule.set(LIFE);
    this.draft.edges.set(undefined);
    void this.check();
  }
}
