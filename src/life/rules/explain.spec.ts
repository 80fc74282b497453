import { referenceEngine } from '../engines/reference/reference-engine';
import { fromCells } from '../patterns/builder';
import { explainCell } from './explain';
import { parseRulestring } from './rulestring';
import { parseRule } from './parse-rule';
import { BLOCK } from './rule';

const NW = 256;
const N = 128;
const NE = 64;
const W = 32;
const C = 16;
const E = 8;
const SW = 4;
const S = 2;
const ASYMMETRIC = 'MAPAAD//w';

describe('explainCell', () => {
  it.each([
    ['B3/S23', C | N, 1, 'underpopulation', 'dies of underpopulation: survival needs 2 or 3.'],
    ['B3/S23', C | N | S, 1, 'survival', 'This live cell has 2 live neighbours, so it survives.'],
    ['B3/S23', C | N | S | W | E, 1, 'overpopulation', 'dies of overpopulation'],
    ['B3/S23', N | S | W, 0, 'birth', 'This dead cell has 3 live neighbours, so it is born.'],
    ['B3/S23', 0, 0, 'stays-dead', 'no live neighbours, so it stays dead: birth needs exactly 3.'],
    ['B36/S125', C | N | S | W, 1, 'no-survival', 'so it dies: survival needs 1, 2 or 5.'],
    ['B2/S', C | N, 1, 'no-survival', '1 live neighbour, so it dies: this rule has no survival.'],
    ['B2/S34H', NE | SW | N | S, 0, 'birth', '2 live neighbours of the six that count'],
    ['B2/S3V', NW | NE | N, 0, 'stays-dead', '1 live neighbour of the four that count'],
    ['B2-a/S12', NW | N, 0, 'stays-dead', '2a, so it stays dead: birth with 2 needs another'],
    ['B2-a/S12', N | S, 0, 'birth', 'in the arrangement 2i, so it is born'],
    ['B2-a/S12', N, 0, 'stays-dead', 'birth needs exactly 2, suitably arranged'],
    ['B3/S2-i3', C | N | S, 1, 'no-survival', 'survival with 2 needs another arrangement'],
    [ASYMMETRIC, N, 0, 'birth', 'in this arrangement, so it is born'],
    ['345/2/4', C | N, 1, 'underpopulation', 'starts to die of underpopulation'],
    ['345/2/4', N | S, 2, 'decay', 'moves on to state 3, whatever its neighbours'],
    ['345/2/4', N | S, 3, 'decay', 'becomes dead'],
    ['B03/S23', 0, 0, 'birth', 'so it is born. It will match the background'],
    ['B0123478/S01234678', N | S | W, 0, 'no-survival', 'are dead. This live cell has 5 live'],
  ])('words %s, block %d, state %d as %s', (rule, block, state, cause, words) => {
    const explanation = explainCell(parseRule(rule), block, state);
    expect(explanation.cause).toBe(cause);
    expect(explanation.sentence).toContain(words);
  });

  it('sees a live background at the odd generations of an alternating rule', () => {
    const explanation = explainCell(parseRule('B03/S23'), 0, 0, 1);
    expect(explanation).toMatchObject({ cause: 'overpopulation', neighbours: 8, next: 0 });
  });

  it.each(['B3/S23', 'B2-a/S12', 'B2/S34H', ASYMMETRIC, '345/2/4', 'B03/S23', 'B01/S38'])(
    'foretells what the reference engine does under %s',
    (name) => {
      const ruleAndEdges = parseRulestring(name);
      for (let trial = 0; trial < 1024; trial++) {
        const block = trial >> 1;
        const parity = trial & 1;
        const cells = BLOCK.filter(({ bit }) => bit & block);
        const engine = referenceEngine(ruleAndEdges);
        const pattern = fromCells(
          cells.map((c) => ({ x: BigInt(c.dx), y: BigInt(c.dy), state: 1 })),
        );
        engine.restore(pattern, BigInt(parity));
        engine.advance(BigInt(parity + 1), Infinity);
        const { next } = explainCell(ruleAndEdges.rule, block, block & C ? 1 : 0, parity);
        expect(next).toBe(engine.stateAt(0n, 0n));
      }
    },
  );
});
