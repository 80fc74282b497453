import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
} from '@angular/core';
import { Notices } from '../../core/notices';
import { SearchForm } from './search-form';
import { SearchResults } from './search-results';
import { SoupSearch } from './soup-search';

@Component({
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SearchForm, SearchResults],
  template: `
    @if (search.tally(); as tally) {
      <lw-search-results [tally]="tally" />
    } @else if (search.isLoaded()) {
      <lw-search-form />
    }
  `,
})
export default class SearchPanel {
  protected readonly search = inject(SoupSearch);

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const hasSearch = computed(() => this.search.tally() !== null);
    // The button that swaps form and results goes with them, and would take the focus along.
    afterRenderEffect(() => {
      hasSearch();
      if (document.activeElement === document.body) host.parentElement?.focus();
    });
    const notices = inject(Notices);
    inject(DestroyRef).onDestroy(() => {
      if (this.search.isRunning())
        notices.tell('The search goes on. Analyse, Search soups shows it.');
    });
  }
}
