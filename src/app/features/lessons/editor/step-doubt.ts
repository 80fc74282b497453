import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { parsed } from '../../../core/parsing';
import { LessonJobs } from '../lesson-jobs';
import { stepOf, type DraftStep } from './draft';

/** Warns of a build task that seems impossible. It refuses nothing, since edges allow odd things. */
@Component({
  selector: 'lw-step-doubt',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'status', class: 'problem' },
  template: '@if (doubt()) {<span>{{ subject() }} seems impossible. {{ doubt() }}</span>}',
})
export class StepDoubt {
  readonly step = input.required<DraftStep>();
  readonly subject = input('This task');
  protected readonly doubt = signal('');
  private readonly ask = computed(
    () => {
      const { task, board } = parsed(() => stepOf(this.step(), 0)).value ?? {};
      return task?.type === 'build' && board ? { task, board } : null;
    },
    { equal: (a, b) => JSON.stringify(a) === JSON.stringify(b) },
  );

  constructor() {
    const jobs = inject(LessonJobs);
    effect(async () => {
      const ask = this.ask();
      const result = ask && (await untracked(() => jobs.run({ type: 'doubt-build', ...ask })));
      if (ask === this.ask()) this.doubt.set(result?.ok ? result.value : '');
    });
  }
}
