import fc from 'fast-check';
import { finish } from '../common/task';
import { referenceEngine } from '../engines/reference/reference-engine';
import { read } from '../formats/testing/files';
import { fromCells } from '../patterns/builder';
import { stateAt } from '../patterns/pattern';
import { listed } from '../patterns/testing/cells';
import type { Universe } from '../patterns/universe';
import { parseRulestring } from '../rules/rulestring';
import { judgeBuild } from './build';
import type { Build } from './lesson';
import { judgePrediction } from './prediction';

const universeOf = (body: string, rule = 'B3/S23', size = 'x = 0, y = 0'): Universe =>
  read(`${size}, rule = ${rule}\n${body}!`).universe;

describe('a prediction', () => {
  test('is wrong in just the cells where it differs from the reference engine, under any rule', () => {
    const place = fc.bigInt(-3n, 2n);
    const cells = fc.uniqueArray(fc.record({ x: place, y: place, state: fc.nat(2) }), {
      selector: ({ x, y }) => `${x},${y}`,
      maxLength: 20,
    });
    const rules = [
      'B3/S23:T6,6',
      'B3/S23:P6,6',
      'B36/S23:K6*,6',
      'B2/S/3:T6,6',
      'B2/S34H:T6,6',
      'B3/S23',
      'WireWorld:P6,6',
      'B03/S23:T6,6',
    ];
    const property = fc.property(fc.constantFrom(...rules), cells, cells, (rule, start, marks) => {
      const ruleAndEdges = parseRulestring(rule);
      const [live, guesses] = [start, marks].map((list) =>
        list.map((cell) => ({ ...cell, state: cell.state % ruleAndEdges.rule.states })),
      );
      const pattern = fromCells(live.filter(({ state }) => state));
      const engine = referenceEngine(ruleAndEdges);
      engine.restore(pattern, 0n);
      engine.advance(1n, Infinity);
      const reach = ruleAndEdges.edges.width ? 0n : 1n;
      const expected: string[] = [];
      for (let y = -3n - reach; y < 3n + reach; y++) {
        for (let x = -3n - reach; x < 3n + reach; x++) {
          const guess = guesses.find((cell) => cell.x === x && cell.y === y)?.state;
          if ((guess ?? stateAt(pattern, x, y)) !== engine.stateAt(x, y))
            expected.push(`${x},${y}`);
        }
      }
      const { wrong } = finish(
        judgePrediction({ ...ruleAndEdges, pattern, generation: 0n }, guesses),
      );
      expect(wrong.map(({ x, y }) => `${x},${y}`)).toEqual(expected);
      expect(wrong.filter(({ sentence }) => !sentence)).toEqual([]);
    });
    fc.assert(property, { seed: 16, numRuns: 120 });
  });

  test('explains each wrong cell by the generation before', () => {
    const universe = universeOf('3o', 'B3/S23:P5,5', 'x = 3, y = 1');
    const guesses = [
      { x: -1n, y: 0n, state: 0 },
      { x: 0n, y: -1n, state: 1 },
    ];
    expect(finish(judgePrediction(universe, guesses)).wrong).toMatchObject([
      {
        place: '(3, 2)',
        expected: 'Alive',
        sentence: expect.stringContaining('1 live neighbour, so it dies of underpopulation'),
      },
      {
        place: '(2, 3)',
        expected: 'Dead',
        sentence: 'This dead cell has 3 live neighbours, so it is born.',
      },
    ]);
  });

  test('counts only an area, and counts what it does not explain', () => {
    // Each of 600 lone cells dies.
    const universe = universeOf('o2b'.repeat(600));
    const all = finish(judgePrediction(universe, []));
    expect([all.wrongCount, all.wrong.length]).toEqual([600n, 500]);
    const part = finish(judgePrediction(universe, [], { x: 0n, y: 0n, width: 4n, height: 1n }));
    expect(listed(part.wrong.map((cell) => ({ ...cell, state: 1 })))).toEqual(['0,0', '3,0']);
  });
});

describe('something built', () => {
  const GLIDER = 'bo$2bo$3o';
  const SIDE = 'x = 8, y = 8';
  test.each<[string, Universe, Omit<Build, 'type'>, boolean, string]>([
    ['nothing', universeOf(''), { goal: 'still-life' }, false, 'empty'],
    ['nothing, to die out', universeOf(''), { goal: 'dies-out' }, false, 'empty'],
    [
      'a ship',
      universeOf('2o$obo$b2o'),
      { goal: 'still-life', cells: 6 },
      true,
      'still life of 6 cells',
    ],
    [
      'a block',
      universeOf('2o$2o'),
      { goal: 'still-life', cells: 6 },
      false,
      'must have 6 cells, not 4',
    ],
    [
      'a block, to oscillate',
      universeOf('2o$2o'),
      { goal: 'oscillator' },
      false,
      'An oscillator changes',
    ],
    [
      'what becomes a block',
      universeOf('2o$o'),
      { goal: 'still-life' },
      false,
      'neither comes back',
    ],
    [
      'the beacon’s other phase',
      universeOf('2o$2o$2b2o$2b2o'),
      { goal: 'oscillator', cells: 6 },
      true,
      'period 2',
    ],
    ['a blinker', universeOf('3o'), { goal: 'oscillator', period: 3 }, false, 'period must be 3'],
    [
      'the pentadecathlon',
      universeOf('2bo4bo$2ob4ob2o$2bo4bo'),
      { goal: 'oscillator', period: 15 },
      true,
      'period 15',
    ],
    [
      'Diehard',
      universeOf('6bo$2o$bo3b3o'),
      { goal: 'dies-out', cells: 7 },
      true,
      'after 130 generations',
    ],
    ['a glider', universeOf(GLIDER), { goal: 'spaceship' }, true, 'spaceship of period 4'],
    [
      'a glider and a block',
      universeOf(`${GLIDER}4$2o$2o`),
      { goal: 'spaceship' },
      false,
      'leaves nothing behind',
    ],
    [
      'a glider on a torus',
      universeOf(GLIDER, 'B3/S23:T8,8', SIDE),
      { goal: 'oscillator' },
      false,
      'is a spaceship',
    ],
    [
      'a glider across both seams',
      universeOf('bo$2o5bo6$o', 'B3/S23:T8,8', SIDE),
      { goal: 'spaceship' },
      true,
      'period 4',
    ],
    [
      'a glider with room between walls',
      universeOf(GLIDER, 'B3/S23:P8,8', SIDE),
      { goal: 'spaceship' },
      true,
      'period 4',
    ],
    [
      'a glider that hits a wall',
      universeOf('5$6bo$7bo$5b3o', 'B3/S23:P8,8', SIDE),
      { goal: 'spaceship' },
      false,
      'neither comes back',
    ],
    [
      'a blinker at a wall',
      universeOf('3o', 'B3/S23:P8,8', SIDE),
      { goal: 'oscillator' },
      false,
      'dies out after 2',
    ],
    ['too much', universeOf('5001o'), { goal: 'dies-out' }, false, 'Only 5,000 cells'],
  ])('%s', (_, universe, task, isRight, words) => {
    expect(finish(judgeBuild(universe, { type: 'build', ...task }))).toEqual({
      isRight,
      text: expect.stringContaining(words),
    });
  });
});
