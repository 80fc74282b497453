import { effect, inject, signal, untracked } from '@angular/core';
import { firstValueFrom } from 'rxjs';
import { Boards } from '../../board/board';
import { Tabs } from '../../board/tabs';
import { Notices } from '../../core/notices';
import { Database } from '../../core/persistence/database';
import { recallTabs, rememberTabs } from '../../core/persistence/tab-memory';

/** Remembers the window's tabs, and brings back those from before. Needs an injection context. */
export function keepTabsAcrossReloads(): void {
  const boards = inject(Boards);
  const tabs = inject(Tabs);
  const database = inject(Database);
  const notices = inject(Notices);
  const remembered = recallTabs();
  const isRestored = signal(remembered.length === 0);

  /** The address has chosen the active board. The others come back around it. */
  const restore = async (): Promise<void> => {
    const first = boards.active();
    const home = await firstValueFrom(first.autosave.store.shown$);
    const { records } = await database.list('boards');
    let place = 0;
    const opening = remembered.map(async ({ id, owned, speed }) => {
      const record = records.find((each) => each.id === id);
      if (id === home.id) first.simulation.speed.set(speed);
      if (id === home.id) return void place++;
      // A lone board gives way to the one that the address has chosen.
      if (!record || remembered.length === 1) return;
      const { board, problem } = await tabs.attempt(
        ({ simulation, autosave }) => {
          simulation.speed.set(speed);
          return autosave.open(record, owned);
        },
        { show: false, place: place++ },
      );
      const text = `A tab could not be opened. ${problem} Its autosave is kept as it is.`;
      if (problem) notices.raise({ text });
      // Until its first frame names its record, the tab would be forgotten.
      if (board && !board.autosave.home()) await firstValueFrom(board.autosave.store.shown$);
    });
    await Promise.all(opening);
  };
  // Blocked storage has a warning of its own.
  if (!isRestored()) void Promise.allSettled([restore()]).then(() => isRestored.set(true));

  effect(() => {
    const open = boards.all().map(({ autosave, simulation }) => {
      const home = autosave.home();
      return home && { id: home.id, owned: home.owned, speed: simulation.speed() };
    });
    if (isRestored()) rememberTabs(open.filter((tab) => tab !== undefined));
  });

  // A lone link or first visit comes back by its address. One of several needs a record.
  effect(() => {
    if (boards.all().filter(({ autosave }) => !autosave.isScratch).length === 1) return;
    for (const { autosave } of boards.all()) {
      const home = autosave.home();
      if (home && !home.savedAt) void untracked(() => autosave.ensureRecord());
    }
  });
}
