import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Boards } from '../../board/board';
import { Tabs } from '../../board/tabs';
import { Actions } from '../../core/actions/actions';
import { Slots } from '../../core/slots';
import { CompareBar } from './compare-bar';

/** The bar runs the comparison, and its code is fetched for the first. */
@Component({
  selector: 'lw-compare',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CompareBar],
  template: `
    @if (partner()) {
      @defer (on immediate) {
        <lw-compare-bar />
      }
    }
  `,
})
export class CompareHeader {
  protected readonly partner = inject(Boards).partner;
}

export function compare(): void {
  const boards = inject(Boards);
  const tabs = inject(Tabs);
  const whatIf = (): Promise<unknown> => {
    const source = boards.active();
    // The copy and its source must start from one generation.
    void source.execute({ type: 'pause' });
    const copying = tabs.duplicate();
    if (boards.active() !== source) boards.compareWith(source);
    return copying;
  };
  inject(Actions).add(
    'File',
    3.2,
    {
      id: 'compare',
      label: 'Compare',
      icon: 'compare',
      aliases: 'difference side by side',
      run() {
        const other = boards.other();
        return other ? boards.compareWith(other) : whatIf();
      },
    },
    { id: 'what-if', label: 'What if', icon: 'difference', aliases: 'variant', run: whatIf },
  );
  inject(Slots).header.push(CompareHeader);
}
