import { Injectable } from '@angular/core';
import { TERMS, type Term } from '../../../life/glossary/terms';
import type { Action } from '../../core/actions/action';
import type { Finder } from '../../core/finders';
import { search } from '../../ui/search';

const MAX_FOUND = 5;

const namesOf = ({ name, aliases = [] }: Term): string[] => [name, ...aliases];

export const findTerms = (query: string): Term[] =>
  search(TERMS, query, (term) => [...namesOf(term), term.meaning]);

/** Carries a term from the command palette to the glossary. */
@Injectable({ providedIn: 'root' })
export class TermSearch {
  private chosen = '';

  /** The term that was chosen in the palette, once. */
  take(): string {
    const { chosen } = this;
    this.chosen = '';
    return chosen;
  }

  finder(open: Action): Finder {
    const show = (name: string): unknown => {
      this.chosen = name;
      return open.run();
    };
    return (query) =>
      search(TERMS, query, namesOf)
        .slice(0, MAX_FOUND)
        .map(({ name }) => ({
          path: [open.label],
          action: { id: `term-${name}`, label: name, icon: open.icon, run: () => show(name) },
        }));
  }
}
