import {
  ChangeDetectionStrategy,
  Component,
  inject,
  linkedSignal,
  type WritableSignal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { lessonText } from '../../../../life/lessons/lesson';
import type { CheckedLesson } from '../../../../workers/protocol/lessons';
import { problemOf } from '../../../core/notices';
import { parsed } from '../../../core/parsing';
import { Field } from '../../../ui/field';
import { download, fileName } from '../../../ui/files';
import { SystemClipboard } from '../../../ui/system-clipboard';
import { LESSON_FRAGMENT } from '../lesson-address';
import { LessonJobs } from '../lesson-jobs';
import { Practice } from '../practice';
import { Printer } from '../worksheet/printer';
import { lessonOf } from './draft';
import { DraftStore } from './draft-store';

/** Turns the draft into a link, a file or a worksheet, once it has passed the student's reader. */
@Component({
  selector: 'lw-hand-out',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, MatButton],
  template: `
    <div class="row">
      <button matButton="filled" (click)="copyLink()">Copy link</button>
      <button matButton="tonal" (click)="save()">Save file</button>
      <button matButton (click)="tryIt()">Try it</button>
      <button matButton (click)="print(false)">Print worksheet…</button>
      <button matButton (click)="print(true)">Print answers…</button>
    </div>
    @if (link()) {
      <lw-field
        label="Link"
        hint="It holds the whole lesson, and no server sees that."
        [locked]="true"
        [value]="link()"
      />
    }
    <p role="status">{{ news() }}</p>
    @if (problem()) {
      <p class="problem" role="alert">{{ problem() }}</p>
    }
  `,
  styles: `
    .row {
      gap: 8px;
    }
    lw-field,
    p:not(:empty) {
      margin-top: 16px;
    }
    p {
      margin: 0;
    }
  `,
})
export class HandOut {
  private readonly draft = inject(DraftStore).draft;
  private readonly jobs = inject(LessonJobs);
  private readonly clipboard = inject(SystemClipboard);
  private readonly practice = inject(Practice);
  private readonly printer = inject(Printer);
  protected readonly link = this.untilEdited();
  protected readonly news = this.untilEdited();
  protected readonly problem = this.untilEdited();

  protected async copyLink(): Promise<void> {
    const link = this.makeLink();
    if (await this.clipboard.write(link)) this.news.set('Link copied to the clipboard.');
    else if (await link) this.news.set('Select the link, and copy it.');
  }

  protected async save(): Promise<void> {
    const lesson = (await this.check())?.lesson;
    if (lesson)
      download(
        new Blob([lessonText(lesson)], { type: 'application/json' }),
        fileName(lesson.title, 'json'),
      );
  }

  protected async tryIt(): Promise<void> {
    const checked = await this.check();
    if (checked) await this.practice.play(checked, true);
  }

  protected async print(withAnswers: boolean): Promise<void> {
    const checked = await this.check();
    if (checked) await this.printer.print(checked.lesson, withAnswers);
  }

  private async makeLink(): Promise<string | undefined> {
    const lesson = (await this.check())?.lesson;
    const state = lesson && (await this.jobs.run({ type: 'lesson-link', lesson }));
    if (!state) return undefined;
    if (!state.ok || !state.value) {
      this.problem.set(
        problemOf(state) ||
          'This lesson is too large for a link. Save it as a file, and send that.',
      );
      return undefined;
    }
    this.link.set(location.origin + location.pathname + LESSON_FRAGMENT + state.value);
    return this.link();
  }

  private async check(): Promise<CheckedLesson | undefined> {
    const { value, problem } = parsed(() => lessonOf(this.draft()));
    const result = value && (await this.jobs.read(lessonText(value)));
    this.problem.set(result ? problemOf(result) : problem);
    return result?.ok ? result.value : undefined;
  }

  private untilEdited(): WritableSignal<string> {
    return linkedSignal({ source: this.draft, computation: () => '' });
  }
}
