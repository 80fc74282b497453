import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatProgressBar } from '@angular/material/progress-bar';
import { formatCount } from '../../../life/common/integers';
import { isFiniteBoard } from '../../../life/rules/edges';
import { formatRulestring } from '../../../life/rules/rule-and-edges';
import { plural } from '../../../life/view/words';
import { Simulation } from '../../board/simulation';
import { problemOf } from '../../core/notices';
import { JobRunner } from '../../core/workers/job-runner';
import { Field } from '../../ui/field';
import { Sweep } from './sweep';
import { SweepResults } from './sweep-results';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, MatButton, MatProgressBar, SweepResults],
  host: { class: 'stack' },
  templateUrl: './sweep-panel.html',
})
export default class SweepPanel {
  protected readonly sweep = inject(Sweep);
  protected readonly form = this.sweep.form;
  private readonly checker = new JobRunner();
  private readonly results = viewChild(SweepResults, { read: ElementRef<HTMLElement> });

  protected readonly progress = computed(() => {
    const spec = this.sweep.spec();
    if (!spec) return '';
    const all = spec.densities.length * spec.trials;
    const done = this.sweep.results().length;
    const what = `${plural(all, 'trial')} of ${plural(spec.generations, 'generation')} on ${spec.rule}.`;
    if (this.sweep.isRunning()) return `Running ${what}`;
    return done < all ? `Stopped after ${formatCount(done)} of ${what}` : `Ran ${what}`;
  });
  protected readonly share = computed(() => {
    const spec = this.sweep.spec();
    return spec ? (100 * this.sweep.results().length) / (spec.densities.length * spec.trials) : 0;
  });

  constructor() {
    const board = inject(Simulation).ruleAndEdges();
    if (!this.form.isKept) {
      const isFinite = isFiniteBoard(board.edges);
      this.form.rule.set(isFinite ? formatRulestring(board) : `${board.rule.name}:T100,100`);
    }
    // On a small screen the plot would appear out of sight, below the form.
    afterRenderEffect(() =>
      this.results()?.nativeElement.firstElementChild?.scrollIntoView({ block: 'nearest' }),
    );
  }

  /** A refusal leaves the results of the sweep before. */
  protected async submit(): Promise<void> {
    const spec = this.form.spec().value;
    if (!spec) return;
    const checked = await this.checker.run({ type: 'check-sweep', spec });
    if (checked.ok) await this.sweep.run(checked.value);
    else this.sweep.problem.set(problemOf(checked));
  }
}
