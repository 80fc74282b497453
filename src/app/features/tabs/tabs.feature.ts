import { ChangeDetectionStrategy, Component, inject, Injector } from '@angular/core';
import { Boards } from '../../board/board';
import { emptyBoard, Tabs } from '../../board/tabs';
import { Actions } from '../../core/actions/actions';
import { EMBEDDED } from '../../core/embedded';
import { LOAD_FAILED, Notices } from '../../core/notices';
import { Slots } from '../../core/slots';
import { keepTabsAcrossReloads } from './reload';
import { TabStrip } from './tab-strip';

/** With one board there is no strip, and its code is not fetched. */
@Component({
  selector: 'lw-tabs',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [TabStrip],
  template: `
    @if (all().length > 1) {
      @defer (on immediate) {
        <lw-tab-strip />
      }
    }
  `,
  // The room is there before the strip is, so that the board changes its size once.
  host: { '[style.height.px]': 'all().length > 1 ? 40 : 0', style: 'flex: none' },
})
export class TabsHeader {
  protected readonly all = inject(Boards).all;
}

export function tabs(): void {
  if (inject(EMBEDDED)) return;
  const actions = inject(Actions);
  const boards = inject(Boards);
  const tabs = inject(Tabs);
  const injector = inject(Injector);
  const notices = inject(Notices);
  const enabled = (): boolean => boards.all().length > 1;
  const step = (by: number) => (): void => {
    const all = boards.all();
    boards.activate(all[(all.indexOf(boards.active()) + by + all.length) % all.length]);
  };
  const close = (board = boards.active()): Promise<unknown> =>
    import('./tab-closer').then(
      ({ TabCloser }) => injector.get(TabCloser).close(board),
      () => notices.warn(LOAD_FAILED),
    );
  actions.add('File', 3.1, {
    id: 'duplicate',
    label: 'Duplicate',
    icon: 'tab_duplicate',
    aliases: 'copy clone tab',
    run: () => tabs.duplicate(),
  });
  actions.addSubmenu('File', 3.3, 'Tabs', 'tab');
  actions.add('Tabs', 1.1, {
    id: 'new-tab',
    label: 'New tab',
    icon: 'add',
    run: () => tabs.open(emptyBoard(boards.active().simulation.ruleAndEdges())),
  });
  actions.add(
    'Tabs',
    2,
    {
      id: 'next-tab',
      label: 'Next tab',
      icon: 'arrow_forward',
      keys: ['O'],
      enabled,
      run: step(1),
    },
    { id: 'previous-tab', label: 'Previous tab', icon: 'arrow_back', enabled, run: step(-1) },
    { id: 'close-tab', label: 'Close tab', icon: 'close', enabled, run: () => close() },
  );
  inject(Slots).header.push(TabsHeader);
  keepTabsAcrossReloads();
}
