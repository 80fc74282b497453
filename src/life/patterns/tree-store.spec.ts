import { LIMITS } from '../common/limits';
import { emptyTile } from './tile';
import { TreeStore } from './tree-store';

describe('TreeStore', () => {
  it('keeps equal tiles once, and copies a tile that is only lent', () => {
    const store = new TreeStore();
    const tile = emptyTile().fill(5, 0, 1);
    const first = store.leaf(tile, true);
    expect(store.leaf(tile, true) === first).toBe(true);
    expect(store.leaf(tile.fill(6, 0, 1), true) === first).toBe(false);
    expect(first?.tile[0]).toBe(5);
  });

  it('refuses before the memory runs out', () => {
    const store = new TreeStore();
    store.charge(LIMITS.defaultEngineBytes - 100);
    expect(() => store.leaf(emptyTile().fill(1), false)).toThrow('limit of 1024 MB');
  });
});
