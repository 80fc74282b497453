import { CATEGORY_NAMES, type Listing } from '../../../life/library/listing';
import type { PatternIndex } from '../../../life/library/search';
import type { Collection } from '../../../workers/protocol/library';
import type { Searchable } from './catalogue';
import { SHOWPIECES } from './showpieces';

export interface Shelf {
  /** A category, a collection's id, or one of `showpieces`, `mine` and `classics`. */
  readonly id: string;
  readonly title: string;
  readonly listings: readonly Listing[];
  readonly collection?: Collection;
}

export interface Stock {
  readonly classics: PatternIndex;
  readonly mine: PatternIndex;
  readonly collections: readonly Searchable[];
}

/** The shelves for a query, of everything or of the one shelf that is `chosen`. */
export function shelvesOf(stock: Stock, query: string, chosen: string | null): Shelf[] {
  const classics = stock.classics.search(query);
  const mine = { id: 'mine', title: 'My patterns', listings: stock.mine.search(query) };
  const collections = stock.collections.map(({ collection, index }) => ({
    id: collection.id,
    title: collection.name,
    listings: index.search(query),
    collection,
  }));
  const byCategory = (listings: readonly Listing[]): Shelf[] =>
    Object.entries(CATEGORY_NAMES).map(([id, title]) => ({
      id,
      title,
      listings: listings.filter(({ category }) => category === id),
    }));

  let shelves: Shelf[];
  if (chosen) {
    shelves = [mine, ...collections, ...byCategory(classics)].filter(({ id }) => id === chosen);
  } else if (query.trim()) {
    shelves = [mine, { id: 'classics', title: 'Classics', listings: classics }, ...collections];
  } else {
    const listings = [...SHOWPIECES.keys()].flatMap((id) =>
      classics.filter((each) => each.id === id),
    );
    shelves = [
      mine,
      { id: 'showpieces', title: 'Showpieces', listings },
      ...collections,
      ...byCategory(classics.filter(({ id }) => !SHOWPIECES.has(id))),
    ];
  }
  return shelves.filter(({ listings }) => listings.length > 0);
}
