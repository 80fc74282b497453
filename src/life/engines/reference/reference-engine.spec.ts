import { MEGABYTE } from '../../common/limits';
import { OutOfMemory } from '../../errors/life-error';
import { solid } from '../../patterns/operations';
import { drawn, listed } from '../../patterns/testing/cells';
import { parseRulestring } from '../../rules/rulestring';
import { anyEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { GLIDER } from '../testing/runs';
import { ReferenceBoard } from './reference-board';
import { referenceEngine } from './reference-engine';

function started(ruleAndEdges: string, rows: string[], left = 0n, top = 0n) {
  const engine = referenceEngine(parseRulestring(ruleAndEdges));
  engine.restore(drawn(rows, left, top), 0n);
  return engine;
}

describe('the classroom case: a blinker on a 10 × 10 torus', () => {
  // The classroom counts from the top left, and the engine from the centre.
  const at = (column: number, row: number) => ({
    x: BigInt(column - 5),
    y: BigInt(row - 5),
    state: 1,
  });
  const start = [at(5, 5), at(6, 5), at(7, 5)];

  it('counts 2 neighbours at (5, 6), turns upright, and comes back', () => {
    const engine = new ReferenceBoard(parseRulestring('B3/S23:T10,10'), MEGABYTE);
    engine.write(start);
    expect(engine.countNeighbors(5, 6)).toBe(2);
    engine.advance(1n, Infinity);
    expect(listed(engine.snapshot())).toEqual(listed([at(6, 4), at(6, 5), at(6, 6)]));
    engine.advance(2n, Infinity);
    expect(listed(engine.snapshot())).toEqual(listed(start));
  });
});

describe('countNeighbors', () => {
  /** Draws from the top left cell of a board of 10 × 10. */
  function board(rulestring: string, rows: string[]) {
    const engine = new ReferenceBoard(parseRulestring(rulestring), MEGABYTE);
    engine.restore(drawn(rows, -5n, -5n), 0n);
    return engine;
  }

  it('decides the step', () => {
    const engine = board('B3/S23:P10,10', []);
    jest.spyOn(engine, 'countNeighbors').mockReturnValue(3);
    engine.advance(1n, Infinity);
    expect(Number(engine.population())).toBe(100);
  });

  it.each([
    ['B3/S23', 8],
    ['B2/S34H', 6],
    ['B1/S1V', 4],
  ])('counts the neighbourhood of %s, without the cell itself', (ruleAndEdges, count) => {
    expect(board(`${ruleAndEdges}:P10,10`, ['xxx', 'xxx', 'xxx']).countNeighbors(1, 1)).toBe(count);
  });

  it('looks across joined edges, and not across dead ones', () => {
    expect(board('B3/S23:T10,10', ['x']).countNeighbors(9, 9)).toBe(1);
    expect(board('B3/S23:P10,10', ['x']).countNeighbors(9, 9)).toBe(0);
  });

  it('leaves out dying cells', () => {
    expect(board('345/2/4:P10,10', ['x23', '...']).countNeighbors(1, 1)).toBe(1);
  });
});

describe('the reference engines', () => {
  it('move a glider one cell diagonally in four generations, anywhere on the plane', () => {
    const far = 10n ** 30n;
    const engine = started('B3/S23', GLIDER, far, -far);
    engine.advance(4n, Infinity);
    expect(listed(engine.snapshot())).toEqual(listed(drawn(GLIDER, far + 1n, 1n - far)));
  });

  it('bring a glider round an 8 × 8 torus in 32 generations', () => {
    const engine = started('B3/S23:T8,8', GLIDER);
    engine.advance(32n, Infinity);
    expect(listed(engine.snapshot())).toEqual(listed(drawn(GLIDER)));
  });

  it('refuse more than 4 million live cells, and a board that outgrows their memory', () => {
    const tooMany = solid({ x: 0n, y: 0n, width: 2001n, height: 2000n });
    expect(() => referenceEngine(parseRulestring('B3/S23')).restore(tooMany, 0n)).toThrow(
      '4 million',
    );
    expect(() => referenceEngine(parseRulestring('B3/S23:T1000,1000'), 2 ** 20)).toThrow(
      OutOfMemory,
    );
  });
});

// Here the suite shows that slicing, reading and restoring leave the reference's result alone.
describeConformance('An interrupted reference engine', {
  create: referenceEngine,
  edges: anyEdges,
  maxBytes: () => MEGABYTE,
  runs: 4,
});
