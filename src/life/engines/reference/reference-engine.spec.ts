import { OutOfMemory } from '../../errors/life-error';
import { solid } from '../../patterns/operations';
import { drawn, listed } from '../../patterns/testing/cells';
import { parseRulestring } from '../../rules/rulestring';
import { anyEdges } from '../testing/arbitraries';
import { describeConformance } from '../testing/conformance';
import { GLIDER } from '../testing/runs';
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
    const engine = referenceEngine(parseRulestring('B3/S23:T10,10'));
    engine.write(start);
    expect(engine.countNeighbors(at(5, 6).x, at(5, 6).y)).toBe(2);
    engine.advance(1n, Infinity);
    expect(listed(engine.snapshot())).toEqual(listed([at(6, 4), at(6, 5), at(6, 6)]));
    engine.advance(2n, Infinity);
    expect(listed(engine.snapshot())).toEqual(listed(start));
  });
});

describe('countNeighbors', () => {
  it.each([
    ['B3/S23', 8],
    ['B2/S34H', 6],
    ['B1/S1V', 4],
  ])('counts the neighbourhood of %s, without the cell itself', (ruleAndEdges, count) => {
    expect(started(ruleAndEdges, ['xxx', 'xxx', 'xxx']).countNeighbors(1n, 1n)).toBe(count);
  });

  it('looks across joined edges, and not across dead ones', () => {
    expect(started('B3/S23:T10,10', ['x'], 4n, 4n).countNeighbors(-5n, -5n)).toBe(1);
    expect(started('B3/S23:P10,10', ['x'], 4n, 4n).countNeighbors(-5n, -5n)).toBe(0);
  });

  it('leaves out dying cells', () => {
    expect(started('345/2/4', ['x23', '...']).countNeighbors(1n, 1n)).toBe(1);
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
  runs: 4,
});
