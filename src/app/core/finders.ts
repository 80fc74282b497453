import { Injectable } from '@angular/core';
import type { Listing } from './actions/actions';

/** What a feature has for a query, as actions. It may read signals, and is asked again when they change. */
export type Finder = (query: string) => readonly Listing[];

/** Where features offer the command palette things other than commands, such as patterns. */
@Injectable({ providedIn: 'root' })
export class Finders {
  /** Each is called once the person has typed something, so a finder's code can load on demand. */
  readonly loaders: (() => Promise<Finder>)[] = [];
}
