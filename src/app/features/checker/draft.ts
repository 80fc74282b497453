import { computed, Injectable, signal } from '@angular/core';
import { LIMITS } from '../../../life/common/limits';
import type { CheckEdges, CheckOptions } from '../../../workers/protocol/analysis';
import { parsed, wholeNumber } from '../../core/parsing';

const LIFE = 'B3/S23';

/** What the person has entered. It outlives the dialog, so closing that loses nothing. */
@Injectable({ providedIn: 'root' })
export class Draft {
  readonly text = signal('');
  readonly files = signal<readonly File[]>([]);
  readonly rule = signal(LIFE);
  readonly edges = signal<CheckEdges | undefined>(undefined);
  readonly start = signal('');
  readonly generations = signal('');

  readonly options = computed(() =>
    parsed((): CheckOptions => {
      const rule = this.rule().trim();
      const generations = this.generations().trim();
      return {
        // Life is the default, which gives way to a rule that the starting board names.
        rule: rule === LIFE ? undefined : rule || undefined,
        edges: this.edges(),
        start: this.start().trim() ? this.start() : undefined,
        generations: generations
          ? wholeNumber(generations, 'number of generations', 1, LIMITS.generationsToCheck)
          : undefined,
      };
    }),
  );

  clearOptions(): void {
    this.rule.set(LIFE);
    this.edges.set(undefined);
    this.start.set('');
    this.generations.set('');
  }
}
