import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { abs, shortCount } from '../../../life/common/integers';
import { describeError } from '../../../life/errors/messages';
import { plural } from '../../../life/view/words';
import { Boards } from '../../board/board';
import { Appearance } from '../../core/settings/appearance';
import { Comparing } from './comparing';

/** How many cells differ, what their marks mean, and the way out. */
@Component({
  selector: 'lw-compare-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MatIcon, MatIconButton],
  providers: [Comparing],
  host: { role: 'region', 'aria-label': 'Comparison' },
  templateUrl: './compare-bar.html',
  styleUrl: './compare-bar.scss',
})
export class CompareBar {
  protected readonly boards = inject(Boards);
  protected readonly comparing = inject(Comparing);
  protected readonly palette = inject(Appearance).palette;
  protected readonly paused = computed(() => this.boards.active().simulation.paused());
  protected readonly count = computed(() => this.boards.active().status()?.differences ?? null);
  protected readonly isSame = computed(() => this.count() === 0n);
  protected readonly apart = computed(() => plural(abs(this.comparing.distance()), 'generation'));
  protected readonly others = computed(() =>
    this.boards.all().filter((board) => board !== this.boards.active()),
  );

  /** A cell can then be on both boards, and still differ. */
  protected readonly hasStates = computed(() =>
    this.boards.shown().some(({ simulation }) => {
      const { kind, states } = simulation.ruleAndEdges().rule;
      return states > 2 && kind !== 'history';
    }),
  );

  protected readonly differ = computed(() => {
    const count = this.count() ?? 0n;
    return count === 1n ? '1 cell differs' : `${shortCount(count)} cells differ`;
  });

  /** Why there is no count. */
  protected readonly waiting = computed(() => {
    const problem = this.comparing.problem();
    if (problem) return `The other board cannot follow. ${describeError(problem)}`;
    const isJumping = this.boards.active().status()?.activity === 'jumping';
    return isJumping ? 'The other board follows after the jump.' : 'Waiting for the other board…';
  });
}
