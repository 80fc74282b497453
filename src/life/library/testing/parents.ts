import { boundsOf, cellsOf, type Pattern } from '../../patterns/pattern';
import { LIFE } from '../../rules/life';

/**
 * Whether any cells at all become this pattern's box under Life. It chooses the parent's cells in
 * reading order, and keeps every way that the last two rows and two cells can be, as bits of a
 * number. So the box must be from 4 to 10 cells wide.
 */
export function hasParent(pattern: Pattern): boolean {
  const box = boundsOf(pattern)!;
  const alive = new Set([...cellsOf(pattern)].map(({ x, y }) => `${x - box.x},${y - box.y}`));
  const width = Number(box.width) + 2;
  const bits = 2 * width + 2;
  const { table } = LIFE;
  // A set of ways has one bit for each. The first cells are free.
  let ways = new Int32Array(2 ** (bits - 5)).fill(-1);
  for (let at = bits; at < width * (Number(box.height) + 2); at++) {
    const x = (at % width) - 2;
    const state = Number(alive.has(`${x},${Math.floor(at / width) - 2}`));
    const next = new Int32Array(ways.length);
    // The 32 ways of a word differ in their five newest cells, so 64 masks serve all words.
    const masks = [0, 1].map((cell) =>
      Int32Array.from({ length: 64 }, (_, above) => {
        let mask = 0;
        for (let way = 0; way < 32; way++) {
          if (x < 0 || table[(above << 3) | ((way & 3) << 1) | cell] === state) mask |= 1 << way;
        }
        return mask;
      }),
    );
    const [ifDead, ifAlive] = masks;
    for (let word = 0; word < ways.length; word++) {
      if (ways[word] === 0) continue;
      const above = ((word >> (2 * width - 6)) << 3) | ((word >> (width - 6)) & 7);
      const dead = ways[word] & ifDead[above];
      const live = ways[word] & ifAlive[above];
      const to = (2 * word) & (ways.length - 1);
      next[to] |= spread(dead & 0xffff) | (spread(live & 0xffff) << 1);
      next[to + 1] |= spread(dead >>> 16) | (spread(live >>> 16) << 1);
    }
    ways = next;
  }
  return ways.some(Boolean);
}

/** Moves bit n of sixteen to bit 2n. */
function spread(bits: number): number {
  bits = (bits | (bits << 8)) & 0x00ff00ff;
  bits = (bits | (bits << 4)) & 0x0f0f0f0f;
  bits = (bits | (bits << 2)) & 0x33333333;
  return (bits | (bits << 1)) & 0x55555555;
}
