const KEY = 'life-workbench.board';

/**
 * The autosave that this tab last showed. `owned` says that this tab wrote it, and may write it
 * again. A duplicated tab inherits the memory, so ownership holds only across a reload.
 */
export interface TabMemory {
  readonly id: string;
  readonly owned: boolean;
}

export function recallTab(): TabMemory | null {
  try {
    const { id, owned } = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    const [navigation] = performance.getEntriesByType(
      'navigation',
    ) as PerformanceNavigationTiming[];
    const memory = { id: String(id), owned: owned === true && navigation?.type === 'reload' };
    rememberTab(memory);
    return memory;
  } catch {
    return null;
  }
}

export function rememberTab(memory: TabMemory): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // Without it, a reload opens the newest autosave, which is nearly always this tab's.
  }
}
