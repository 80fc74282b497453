import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { nameOfApgcode } from '../../../life/analysis/common-names';
import { formatCount } from '../../../life/common/integers';
import { csvOf, reportOf } from '../../../life/search/report';
import { seedOf, type Tally } from '../../../life/search/tally';
import { download, fileName } from '../../ui/files';
import { FindsTable } from './finds-table';
import { SoupSearch } from './soup-search';
import { SoupVisit } from './soup-visit';

/** An export has them all. */
const MAX_SOUPS_LISTED = 100;

/** A search as it stands: its figures, its controls, and what it has found. */
@Component({
  selector: 'lw-search-results',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FindsTable, MatButton, MatMenu, MatMenuItem, MatMenuTrigger],
  host: { class: 'stack' },
  templateUrl: './search-results.html',
  styleUrl: './search-results.scss',
})
export class SearchResults {
  readonly tally = input.required<Tally>();
  protected readonly search = inject(SoupSearch);
  protected readonly formatCount = formatCount;
  protected readonly seedOf = seedOf;
  protected readonly visit = new SoupVisit(() => {
    const { rule, symmetry, prefix } = this.tally();
    return { rule, symmetry, prefix };
  });

  protected readonly objects = computed(() =>
    this.tally().objects.reduce((sum, { count }) => sum + count, 0),
  );
  protected readonly speed = computed(() => {
    const speed = this.search.soupsPerSecond();
    return !speed ? '–' : formatCount(Number(speed.toPrecision(3)));
  });
  protected readonly state = computed(() => {
    if (this.search.isRunning()) return 'Searching';
    return this.search.isDone() ? 'Finished' : 'Paused';
  });
  protected readonly action = computed(() => {
    if (this.search.isRunning()) return 'Pause search';
    return this.search.isDone() ? 'Search more' : 'Resume search';
  });
  protected readonly oddities = computed(() => {
    const { growing, unsettled } = this.tally();
    const lists = [
      {
        title: 'Soups that grow for ever',
        soups: growing.map(({ soup, apgcode }) => ({
          soup,
          note: nameOfApgcode(apgcode) ?? apgcode,
        })),
      },
      { title: 'Soups that did not settle', soups: unsettled.map((soup) => ({ soup, note: '' })) },
    ];
    return lists
      .filter(({ soups }) => soups.length)
      .map(({ title, soups }) => ({
        title,
        count: soups.length,
        soups: soups.slice(0, MAX_SOUPS_LISTED),
      }));
  });

  protected toggle(): void {
    if (this.search.isRunning()) void this.search.pause();
    else this.search.resume();
  }

  protected export(format: 'json' | 'csv'): void {
    const tally = this.tally();
    const text = format === 'csv' ? csvOf(tally) : `${JSON.stringify(reportOf(tally))}\n`;
    const type = format === 'csv' ? 'text/csv' : 'application/json';
    download(new Blob([text], { type }), fileName(`soups ${tally.prefix}`, format));
  }
}
