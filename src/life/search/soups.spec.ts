import { fromText } from '../analysis/testing/universes';
import { boundsOf, translate, type Pattern } from '../patterns/pattern';
import { listed } from '../patterns/testing/cells';
import { soupPattern, SYMMETRIES } from './soups';
import { knownSoups } from './testing/known-soups';

function shapeOf(pattern: Pattern): string[] {
  const { x, y } = boundsOf(pattern)!;
  return listed(translate(pattern, -x, -y));
}

it('makes the cells that apgsearch makes of a seed, in each symmetry', () => {
  const known = [...knownSoups('first-300'), ...knownSoups('symmetric')].filter(({ rle }) => rle);
  for (const { seed, symmetry = 'C1', rle } of known) {
    const cells = shapeOf(soupPattern(seed, symmetry));
    expect([seed, symmetry, cells]).toEqual([seed, symmetry, shapeOf(fromText(rle!).pattern)]);
  }
  expect(new Set(known.map(({ symmetry = 'C1' }) => symmetry))).toEqual(new Set(SYMMETRIES));
});
