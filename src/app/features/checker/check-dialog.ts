import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  linkedSignal,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA } from '@angular/material/dialog';
import { MatFormField, MatHint, MatLabel } from '@angular/material/form-field';
import { MatIcon } from '@angular/material/icon';
import { MatInput } from '@angular/material/input';
import { plural } from '../../../life/view/words';
import type { CheckOptions, Mark, Verdict } from '../../../workers/protocol/analysis';
import { problemOf } from '../../core/notices';
import { JobRunner } from '../../core/workers/job-runner';
import { DialogFrame } from '../../ui/dialog-frame';
import { chooseFiles } from '../../ui/files';
import { ProgressRow } from '../../ui/progress';
import { AssignmentFields } from './assignment-fields';
import { ClassResults } from './class-results';
import { Draft } from './draft';
import { catchDroppedFiles } from './dropped-files';
import { EXAMPLE } from './example';
import { VerdictView } from './verdict-view';

interface Answer {
  readonly verdict?: Verdict;
  readonly marks?: readonly Mark[];
  readonly problem?: string;
}

/** Checks one pasted output or, once it is given files, a whole class. */
@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    AssignmentFields,
    ClassResults,
    DialogFrame,
    MatButton,
    MatFormField,
    MatHint,
    MatIcon,
    MatInput,
    MatLabel,
    ProgressRow,
    VerdictView,
  ],
  host: { '(window:beforeunload)': 'guard($event)' },
  templateUrl: './check-dialog.html',
  styles: `
    textarea.mat-mdc-input-element {
      font: 13px / 1.25 monospace;
      white-space: pre;
    }
    .example {
      margin-left: auto;
    }
    .files {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 12px;
      padding: 16px;
      border: 2px dashed var(--mat-sys-outline-variant);
      border-radius: 12px;
      color: var(--mat-sys-on-surface);
      overflow-wrap: anywhere;
    }
    .files > span {
      flex: 1 1 220px;
    }
    .files .quiet {
      display: block;
    }
    .dropping {
      border-color: var(--mat-sys-primary);
      background: var(--mat-sys-surface-container-highest);
    }
  `,
})
export default class CheckDialog {
  protected readonly draft = inject(Draft);
  protected readonly jobs = new JobRunner();
  protected readonly isClass = signal(inject(MAT_DIALOG_DATA) === 'class');
  protected readonly dropping = catchDroppedFiles((files) => this.take(files));
  protected readonly chosen = computed(() => {
    const files = this.draft.files();
    return files.length > 1 ? plural(files.length, 'file') : files[0]?.name;
  });
  private readonly question = computed(() => ({
    work: this.isClass() ? this.draft.files() : this.draft.text(),
    options: this.draft.options(),
  }));
  /** An answer goes as soon as its question changes. */
  protected readonly answer = linkedSignal<unknown, Answer>({
    source: this.question,
    computation: () => ({}),
  });
  private readonly result = viewChild('result', { read: ElementRef<HTMLElement> });
  private readonly box = viewChild('box', { read: ElementRef<HTMLElement> });
  private readonly choose = viewChild('choose', { read: ElementRef<HTMLElement> });

  constructor() {
    // Files that are there already are marked at once, and again when other edges are chosen.
    effect(() => {
      this.draft.edges();
      untracked(() => this.isClass() && this.draft.files().length > 0 && this.check());
    });
    afterRenderEffect(() => {
      const result = this.result()?.nativeElement;
      result?.focus({ preventScroll: true });
      result?.scrollIntoView({ block: 'nearest' });
    });
  }

  protected async check(): Promise<void> {
    const question = this.question();
    const { work, options } = question;
    this.answer.set({ problem: options.problem });
    if (!options.value) return;
    const answer = await (typeof work === 'string'
      ? this.checkText(work, options.value)
      : this.markFiles(work, options.value));
    if (question === this.question()) this.answer.set(answer);
  }

  /** None of this is stored, so the browser is to ask before a reload. */
  protected guard(leaving: Event): void {
    const { text, files, start } = this.draft;
    if (text() || files().length > 0 || start()) leaving.preventDefault();
  }

  private async checkText(text: string, options: CheckOptions): Promise<Answer> {
    if (!text.trim())
      return { problem: 'Paste what your program printed first: two boards or more.' };
    const result = await this.jobs.run({ type: 'check', text, ...options });
    return result.ok ? { verdict: result.value } : { problem: problemOf(result) };
  }

  private async markFiles(files: readonly File[], options: CheckOptions): Promise<Answer> {
    if (files.length === 0) return { problem: 'Drop or choose the files first.' };
    const result = await this.jobs.run({ type: 'mark-class', files, ...options });
    return result.ok ? { marks: result.value } : { problem: problemOf(result) };
  }

  protected async chooseFiles(): Promise<void> {
    this.take(await chooseFiles(true));
  }

  private take(files: File[]): void {
    if (files.length === 0) return;
    const { compare } = new Intl.Collator('en', { numeric: true });
    this.draft.files.set(files.sort((a, b) => compare(a.name, b.name)));
    this.isClass.set(true);
    void this.check();
  }

  protected cancel(): void {
    this.jobs.cancel();
    (this.box() ?? this.choose())?.nativeElement.focus();
  }

  protected tryExample(): void {
    this.box()?.nativeElement.focus();
    this.draft.text.set(EXAMPLE);
    this.draft.clearOptions();
    void this.check();
  }
}
