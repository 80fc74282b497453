import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatFormField, MatLabel, MatSuffix } from '@angular/material/form-field';
import { MatIcon } from '@angular/material/icon';
import { MatInput } from '@angular/material/input';
import { TERMS, type Term } from '../../../life/glossary/terms';
import type { Classic } from '../../../life/library/listing';
import { plural } from '../../../life/view/words';
import { Notices } from '../../core/notices';
import { JobQueue } from '../../core/workers/job-queue';
import { GlossaryEntry, type Example } from './glossary-entry';
import { findTerms, TermSearch } from './term-search';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [GlossaryEntry, MatFormField, MatIcon, MatInput, MatLabel, MatSuffix],
  host: { class: 'stack' },
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>Search terms</mat-label>
      <input
        #box
        matInput
        type="search"
        autocomplete="off"
        data-initial-focus
        [value]="query()"
        (input)="query.set(box.value)"
      />
      <mat-icon matSuffix svgIcon="search" />
    </mat-form-field>
    @if (found().length) {
      <div role="list" aria-label="Terms">
        @for (term of found(); track term.name) {
          <lw-glossary-entry [term]="term" [example]="examples().get(term)" />
        }
      </div>
    }
    <p class="quiet" role="status">
      {{ found().length ? plural(found().length, 'term') : 'No term matches.' }}
    </p>
  `,
})
export default class GlossaryPanel {
  private readonly classics = signal<readonly Classic[]>([]);
  protected readonly plural = plural;
  protected readonly query = signal(inject(TermSearch).take());
  protected readonly found = computed(() => findTerms(this.query()));
  protected readonly examples = computed(
    () => new Map(TERMS.map((term) => [term, this.exampleOf(term)])),
  );

  constructor() {
    const notices = inject(Notices);
    void inject(JobQueue)
      .run({ type: 'classics' })
      .then((result) => this.classics.set(notices.unwrap(result) ?? []));
  }

  private exampleOf({ name, classic, pattern }: Term): Example | undefined {
    if (pattern) return { name, source: `x = 0, y = 0, rule = B3/S23\n${pattern}` };
    return this.classics().find(({ id }) => id === classic);
  }
}
