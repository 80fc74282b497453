import * as v from 'valibot';
import type { Speed } from '../../../workers/protocol/session-api';
import { StoredSpeed } from '../settings/settings-format';
import type { Home } from './board-store';

const KEY = 'life-workbench.board';
const TABS_KEY = 'life-workbench.tabs';
const StoredTabs = v.object({
  version: v.literal(2),
  tabs: v.array(v.object({ id: v.string(), owned: v.boolean(), speed: StoredSpeed })),
});

/** The record that a tab showed. `owned` says that the tab made it. */
export type TabMemory = Pick<Home, 'id' | 'owned'>;

/** A duplicated tab inherits the memory, so ownership holds only across a reload. */
function read(memory: Partial<TabMemory> | null): TabMemory | null {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const owned = memory?.owned === true && navigation?.type === 'reload';
  return typeof memory?.id === 'string' ? { id: memory.id, owned } : null;
}

/** The board of this entry in the browser's history, for Reload, Back and Forward. */
export const recallEntry = (): TabMemory | null => read(history.state);

/** The tab's own board, for a visit that has no entry yet. */
export function recallTab(): TabMemory | null {
  try {
    return read(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return null;
  }
}

export type RememberedTab = TabMemory & { readonly speed: Speed };

/** The boards that this window had open, in their order. */
export function recallTabs(): RememberedTab[] {
  try {
    const { tabs } = v.parse(StoredTabs, JSON.parse(sessionStorage.getItem(TABS_KEY) ?? ''));
    return tabs.map((tab) => ({ ...tab, ...read(tab) }));
  } catch {
    return [];
  }
}

export function rememberTabs(tabs: readonly RememberedTab[]): void {
  try {
    sessionStorage.setItem(TABS_KEY, JSON.stringify({ version: 2, tabs }));
  } catch {
    // A reload then opens one board, and the others are under Recent boards.
  }
}

export function remember({ id, owned, kind }: Home, dropLink: boolean): void {
  const address = dropLink ? location.pathname + location.search : undefined;
  // Safari limits how often a page may do this.
  if (history.state?.id !== id || history.state.owned !== owned || (dropLink && location.hash)) {
    history.replaceState({ id, owned }, '', address);
  }
  try {
    if (kind !== 'view' || !location.hash)
      sessionStorage.setItem(KEY, JSON.stringify({ id, owned }));
  } catch {
    // Without it, such a visit opens the newest autosave, which is nearly always this tab's.
  }
}
