import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { quote } from '../../../life/errors/life-error';
import { plural } from '../../../life/view/words';
import type { CheckedLesson } from '../../../workers/protocol/lessons';
import { Dialogs } from '../../core/dialogs';
import { Panels } from '../../core/panels';
import { Editor } from './editor/editor';
import { Practice } from './practice';
import { ProgressStore } from './progress-store';
import { RichText } from './rich-text';
import { Printer } from './worksheet/printer';

/** One lesson in the list. */
@Component({
  selector: 'lw-lesson-entry',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatButton, MatIcon, MatIconButton, MatMenu, MatMenuItem, MatMenuTrigger, RichText],
  host: { role: 'group', '[attr.aria-label]': 'checked().lesson.title' },
  template: `
    @let lesson = checked().lesson;
    <h4>{{ lesson.title }}</h4>
    <lw-rich-text [text]="lesson.summary" />
    <div>
      <span class="quiet">{{ standing() }}</span>
      <button matButton="tonal" (click)="play()">{{ isUnderWay() ? 'Continue' : 'Begin' }}</button>
      <button
        matIconButton
        [attr.aria-label]="'More for ' + lesson.title"
        [matMenuTriggerFor]="more"
      >
        <mat-icon svgIcon="more_vert" />
      </button>
    </div>
    <mat-menu #more>
      <button mat-menu-item (click)="printer.print(lesson)">Print as a worksheet…</button>
      <button mat-menu-item (click)="editor.edit(lesson)">Edit a copy</button>
      <button mat-menu-item (click)="startAgain()">Start again…</button>
    </mat-menu>
  `,
  styles: `
    :host {
      display: grid;
      gap: 4px;
      padding: 12px 4px 8px 16px;
      border: 1px solid var(--mat-sys-outline-variant);
      border-radius: 12px;
      background: var(--mat-sys-surface);
    }
    h4,
    lw-rich-text {
      margin: 0 12px 0 0;
      overflow-wrap: anywhere;
    }
    h4 {
      font: var(--mat-sys-title-medium);
    }
    div {
      display: flex;
      align-items: center;
    }
    span {
      flex: 1;
    }
  `,
})
export class LessonEntry {
  readonly checked = input.required<CheckedLesson>();
  protected readonly printer = inject(Printer);
  protected readonly editor = inject(Editor);
  private readonly practice = inject(Practice);
  private readonly progress = inject(ProgressStore);
  private readonly panels = inject(Panels);
  private readonly dialogs = inject(Dialogs);

  protected readonly isUnderWay = computed(() => !!this.progress.of(this.checked()).at);
  protected readonly standing = computed(() => {
    const { done, tasks } = this.progress.tally(this.checked());
    return done
      ? `${done} of ${plural(tasks, 'task')} done`
      : plural(this.checked().digests.length, 'step');
  });

  protected play(afresh = false): void {
    void this.practice.play(this.checked(), afresh);
    this.panels.close();
  }

  protected async startAgain(): Promise<void> {
    const agreed = await this.dialogs.confirm({
      heading: 'Start again?',
      text: `Your answers and progress in ${quote(this.checked().lesson.title)} will be forgotten.`,
      confirm: 'Start again',
    });
    if (agreed) this.play(true);
  }
}
