import { Directive, inject, output } from '@angular/core';
import { Player, type Visit } from './player';

/** What the three kinds of task share. Each is made anew for a visit. */
@Directive()
export abstract class StepTask {
  readonly solved = output();
  protected readonly player = inject(Player);
  protected readonly visit = this.player.visit() as Visit;
  /** What the student had done when the step was last on show. */
  protected readonly before = this.player.workOf(this.visit);

  protected succeed(): void {
    this.player.note(this.visit, { done: true });
    // The student may have gone on while the check was under way.
    if (this.visit === this.player.visit()) this.solved.emit();
  }
}
