import { GridEngine } from '../engines/grid/grid-engine';
import { referenceEngine } from '../engines/reference/reference-engine';
import { expectSamePattern } from '../engines/testing/compare';
import { GLIDER, started } from '../engines/testing/runs';
import { TileEngine } from '../engines/tiles/tile-engine';
import { combine } from '../patterns/operations';
import type { Pattern } from '../patterns/pattern';
import { drawn } from '../patterns/testing/cells';
import type { Tile } from '../patterns/tile';
import { parseRulestring } from '../rules/rulestring';
import { forEachLeaf } from './tile-source';

/** Each is in a tile of its own, and the glider flies away from the other two. */
const PATTERN = [
  drawn(['xx', 'xx'], -100n, -100n),
  drawn(['xxx'], 30n, -100n),
  drawn(GLIDER, 10n, 10n),
].reduce((all, part) => combine(all, part, 'add'));

function sharedTiles(a: Pattern, b: Pattern): number {
  const tiles = new Set<Tile>();
  let shared = 0;
  forEachLeaf(a.root, (_column, _row, tile) => tiles.add(tile));
  forEachLeaf(b.root, (_column, _row, tile) => (shared += Number(tiles.has(tile))));
  return shared;
}

describe.each([
  ['grid', GridEngine, 'B3/S23:T512,512'],
  ['tiled', TileEngine, 'B3/S23'],
])('snapshots of the %s engine', (_name, Engine, ruleAndEdges) => {
  it('share what has settled, and each keeps its own cells', () => {
    const engine = started(Engine, PATTERN, { ruleAndEdges });
    const reference = referenceEngine(parseRulestring(ruleAndEdges), 2 ** 30);
    reference.restore(PATTERN, 0n);
    const both = [0n, 1n, 50n, 101n, 300n, 401n].map((generation) =>
      [engine, reference].map((each) => {
        each.advance(generation, Infinity);
        return each.snapshot();
      }),
    );
    for (const [ours, expected] of both) expectSamePattern(ours, expected);
    const [first, , second, secondOdd, third, thirdOdd] = both.map(([ours]) => ours);
    // The first snapshot's buffer holds the glider too, so nothing may keep that alive.
    expect(sharedTiles(first, third)).toBe(0);
    expect([sharedTiles(second, third), sharedTiles(secondOdd, thirdOdd)]).toEqual([2, 2]);
  });

  it('see an edit to a tile that had settled', () => {
    const engine = started(Engine, PATTERN, { ruleAndEdges });
    const [, settled] = [engine.snapshot(), engine.snapshot()];
    engine.write([{ x: -65n, y: -65n, state: 1 }]);
    expectSamePattern(engine.snapshot(), combine(PATTERN, drawn(['x'], -65n, -65n), 'add'));
    expectSamePattern(settled, PATTERN);
  });
});
