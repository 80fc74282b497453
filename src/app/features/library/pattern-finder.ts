import { inject, Injectable, untracked } from '@angular/core';
import { isApgcode, type PatternIndex } from '../../../life/library/search';
import type { Finder } from '../../core/finders';
import { Catalogue } from './catalogue';
import { MyPatterns } from './my-patterns';
import { PatternActions } from './pattern-actions';

const MAX_FOUND = 8;

/** Finds patterns for the command palette. */
@Injectable({ providedIn: 'root' })
export class PatternFinder {
  private readonly catalogue = inject(Catalogue);
  private readonly mine = inject(MyPatterns);
  private readonly actions = inject(PatternActions);

  async load(): Promise<Finder> {
    await this.catalogue.load();
    return (query) => {
      if (isApgcode(query)) void untracked(() => this.catalogue.loadCodes());
      const from = (index: PatternIndex, ...path: string[]): ReturnType<Finder> =>
        index
          .search(query)
          .slice(0, MAX_FOUND)
          .map((listing) => ({
            path: ['Library', ...path],
            action: {
              id: `pattern-${listing.id}`,
              label: listing.name,
              icon: 'library_books',
              run: () => this.actions.open(listing),
            },
          }));
      return [
        ...from(this.mine.index(), 'My patterns'),
        ...from(this.catalogue.classics()),
        ...this.catalogue
          .collections()
          .flatMap(({ collection, index }) => from(index, collection.name)),
      ];
    };
  }
}
