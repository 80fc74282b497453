import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatIcon } from '@angular/material/icon';
import { LifeError } from '../../../life/errors/life-error';
import { describeError } from '../../../life/errors/messages';
import { countIn } from '../../../life/search/ranges';
import type { SymmetryName } from '../../../life/search/symmetries';
import { DEFAULT_PREFIX, type Tally } from '../../../life/search/tally';
import { SYMMETRY_OPTIONS } from '../../../life/view/symmetry-words';
import { plural } from '../../../life/view/words';
import { Simulation } from '../../board/simulation';
import { Dialogs } from '../../core/dialogs';
import { problemOf } from '../../core/notices';
import { parsed, wholeNumber } from '../../core/parsing';
import { JobRunner } from '../../core/workers/job-runner';
import { Field } from '../../ui/field';
import { ProgressRow } from '../../ui/progress';
import { Select } from '../../ui/select';
import { SoupSearch } from './soup-search';

const MAX_SOUPS = 1e12;
/** So many are searched under any rule, so that one can look at soups that explode. */
const MAX_EXPLODING = 100;

/** Ends in a mark, so that the soup's number stands apart in a seed. */
const randomPrefix = (): string => `${DEFAULT_PREFIX}${Math.random().toString(36).slice(2, 8)}_`;

/** Begins a search, or takes up an earlier one. */
@Component({
  selector: 'lw-search-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [Field, MatButton, MatIcon, MatIconButton, ProgressRow, Select],
  host: { class: 'stack' },
  templateUrl: './search-form.html',
  styleUrl: './search-form.scss',
})
export class SearchForm {
  protected readonly search = inject(SoupSearch);
  private readonly dialogs = inject(Dialogs);
  protected readonly jobs = new JobRunner();
  protected readonly symmetries = SYMMETRY_OPTIONS;

  protected readonly rule = signal(inject(Simulation).ruleAndEdges().rule.name);
  protected readonly symmetry = signal<SymmetryName>('C1');
  protected readonly prefix = signal(randomPrefix());
  protected readonly goalText = signal('');
  protected readonly goal = computed(() =>
    parsed(() => {
      const text = this.goalText();
      return text.trim() ? wholeNumber(text, 'number of soups', 1, MAX_SOUPS) : null;
    }),
  );
  protected readonly refusal = signal('');

  protected async start(): Promise<void> {
    const goal = this.goal().value;
    if (goal === undefined) return;
    this.refusal.set('');
    const asked = { rule: this.rule(), symmetry: this.symmetry(), prefix: this.prefix().trim() };
    const tried = await this.jobs.run({ type: 'try-search', spec: asked });
    if (!tried.ok) return this.refusal.set(problemOf(tried));
    const { spec, explodes } = tried.value;
    if (explodes && (goal ?? Infinity) > MAX_EXPLODING) {
      const error = new LifeError('search-explodes', { text: spec.rule, limit: MAX_EXPLODING });
      return this.refusal.set(describeError(error));
    }
    await this.search.start(spec, goal);
  }

  protected describe({ rule, symmetry, ranges }: Tally): string {
    return `${rule}, ${symmetry}, ${plural(countIn(ranges), 'soup')}`;
  }

  protected async delete(tally: Tally): Promise<void> {
    const isSure = await this.dialogs.confirm({
      heading: 'Delete this search?',
      text: `Its counts (${this.describe(tally)}) will be gone from this browser.`,
      confirm: 'Delete',
    });
    if (isSure) await this.search.delete(tally);
  }
}
