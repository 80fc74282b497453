import fc from 'fast-check';
import { parseRulestring } from '../../life/rules/rulestring';
import { changedSamples } from './changes';
import { pictureOf, SIDE } from './testing/pictures';

describe('changedSamples', () => {
  it('finds nothing between equal pictures', () => {
    expect(changedSamples(pictureOf([[3, 4]]), pictureOf([[3, 4]]))).toEqual([]);
  });

  it('keeps changes that lie far apart in boxes of their own', () => {
    expect(changedSamples(pictureOf([[0, 0]]), pictureOf([[19, 19]]))).toEqual([
      { left: 0, top: 0, right: 1, bottom: 1 },
      { left: 19, top: 19, right: 20, bottom: 20 },
    ]);
  });

  it.each(['cells', 'ages', 'counts', 'fates', 'ghost', 'marks'])(
    'misses no change of %s',
    (layer) => {
      const places = fc.uniqueArray(fc.nat(SIDE * SIDE - 1));
      fc.assert(
        fc.property(places, (changed) => {
          const [before, after] = [0, 1].map((value) => {
            const samples = new Uint8Array(SIDE * SIDE);
            for (const at of changed) samples[at] = value;
            return pictureOf([], { [layer]: samples });
          });
          const boxes = changedSamples(before, after)!;
          const missed = changed.filter((at) => {
            const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
            return !boxes.some(
              (box) => x >= box.left && x < box.right && y >= box.top && y < box.bottom,
            );
          });
          expect(missed).toEqual([]);
        }),
        { seed: 3 },
      );
    },
  );

  it('does not compare pictures of another region, board or set of layers', () => {
    const picture = pictureOf([]);
    for (const change of [
      { region: { ...picture.region, x: 0n } },
      { ruleAndEdges: parseRulestring('B3/S23') },
      { ages: new Uint8Array(SIDE * SIDE) },
    ]) {
      expect(changedSamples(picture, pictureOf([], change))).toBeNull();
    }
  });
});
