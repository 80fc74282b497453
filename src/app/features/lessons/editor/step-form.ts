import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { GOALS, OVERLAYS, type LessonOverlay } from '../../../../life/lessons/lesson';
import { GOAL_NAMES } from '../../../../life/lessons/words';
import { ActiveBoard } from '../../../board/board';
import { byCommand, Tabs } from '../../../board/tabs';
import { Notices } from '../../../core/notices';
import { Field } from '../../../ui/field';
import { Select } from '../../../ui/select';
import { TextArea } from '../../../ui/text-area';
import { LessonJobs } from '../lesson-jobs';
import { SWITCHES } from '../overlays';
import { DEFAULT_SPEED } from '../player/player';
import { hasPeriod, type DraftStep } from './draft';
import { DraftStore } from './draft-store';

export const TASKS = [
  { value: 'none', label: 'No task' },
  { value: 'predict', label: 'Predict' },
  { value: 'number', label: 'Answer with a number' },
  { value: 'build', label: 'Build something' },
] as const;

/** The fields of one step. */
@Component({
  selector: 'lw-step-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, MatButton, MatCheckbox, Select, TextArea],
  host: { class: 'stack' },
  templateUrl: './step-form.html',
  styles: `
    .row {
      gap: 8px;
    }
  `,
})
export class StepForm {
  readonly step = input.required<DraftStep>();
  private readonly drafts = inject(DraftStore);
  private readonly jobs = inject(LessonJobs);
  private readonly board = inject(ActiveBoard);
  private readonly tabs = inject(Tabs);
  private readonly notices = inject(Notices);
  protected readonly tasks = TASKS;
  protected readonly goals = GOALS.map((value) => ({ value, label: GOAL_NAMES[value] }));
  protected readonly overlays = OVERLAYS.map((id) => ({ id, label: SWITCHES[id].label }));
  protected readonly hasPeriod = hasPeriod;
  protected readonly defaultSpeed = DEFAULT_SPEED;

  protected change(changes: Partial<DraftStep>): void {
    this.drafts.changeStep(this.step().id, changes);
  }

  protected toggle(overlay: LessonOverlay): void {
    const { overlays } = this.step();
    this.change({
      overlays: OVERLAYS.filter((each) => overlays.includes(each) !== (each === overlay)),
    });
  }

  protected openBoard(): void {
    const { board: source, title: name } = this.step();
    void this.tabs.open(byCommand({ type: 'open', source, name }));
  }

  protected async takeBoard(): Promise<void> {
    const board = this.notices.unwrap(await this.jobs.textOf(this.board()));
    if (!board) return;
    this.change({ board });
    this.notices.tell('The step now has the board that is on show.');
  }
}
