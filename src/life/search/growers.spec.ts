import { fromText, put, universeOf } from '../analysis/testing/universes';
import { finish } from '../common/task';
import { translate, type Pattern } from '../patterns/pattern';
import { transformPattern } from '../patterns/transform';
import { LIFE } from '../rules/life';
import { growersIn } from './growers';

/** Paul Callahan's 5 × 5 pattern, which becomes a block-laying switch engine. */
const BLOCK_LAYER = fromText('3obo$o$3b2o$b2obo$obobo!').pattern;
const CODE = 'yl144_1_16_afb5f3db909e60548f086e22ee3353ac';

const growersOf = (...parts: Pattern[]) =>
  finish(growersIn({ ...universeOf('Life', ...parts), rule: LIFE }));

it("gives Catagolue's code, whatever oscillates nearby, and once for two alike", () => {
  expect(growersOf(BLOCK_LAYER, put('pulsar', 0, 900))).toEqual([CODE]);
  const mirrored = translate(transformPattern(BLOCK_LAYER, 'flip-x'), 9000n, 0n);
  expect(growersOf(BLOCK_LAYER, mirrored)).toEqual([CODE]);
});

it('finds that a gun gains a glider of five cells in 30 generations', () => {
  expect(growersOf(put('gosper-glider-gun'))).toEqual([expect.stringMatching(/^yl30_1_5_\w{32}$/)]);
});

it('does not take a long-lived pattern for one that grows', () => {
  expect(growersOf(put('acorn'))).toBeNull();
});
