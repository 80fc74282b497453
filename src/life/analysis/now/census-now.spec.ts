import { finish } from '../../common/task';
import { combine, sameCells, solid } from '../../patterns/operations';
import { EMPTY, populationOf } from '../../patterns/pattern';
import { randomSoup } from '../../patterns/soup';
import type { Universe } from '../../patterns/universe';
import { fromLibrary, fromText, later, put, universeOf } from '../testing/universes';
import { censusNow } from './census-now';

/** Also checks that the rows and the regions add up to the board. */
function counted(universe: Universe) {
  const { objects, active, settledAt } = finish(censusNow(universe));
  const parts = [...objects, ...active].map(({ cells }) => cells);
  const whole = parts.reduce((sum, part) => combine(sum, part, 'add'), EMPTY);
  expect(sameCells(whole, universe.pattern)).toBe(true);
  expect(parts.reduce((sum, part) => sum + populationOf(part), 0n)).toBe(populationOf(whole));
  const names = Object.fromEntries(objects.map((row) => [row.name ?? row.apgcode, row.count]));
  return { names, active: active.map(({ population }) => population), settledAt };
}

describe('a census of what is here now', () => {
  it('counts the gliders that a gun has fired, and lists the gun as active', () => {
    const { names, active, settledAt } = counted(later(fromLibrary('gosper-glider-gun'), 300));
    expect(names).toEqual({ Glider: 10, Block: 2 });
    expect([active, settledAt]).toEqual([[36 - 8], null]);
  });

  it('gives the published ash of a pattern that has settled', () => {
    expect(counted(later(fromLibrary('r-pentomino'), 1103))).toEqual({
      names: { Block: 8, Glider: 6, Beehive: 4, Blinker: 4, Boat: 1, Loaf: 1, Ship: 1 },
      active: [],
      settledAt: 1103n,
    });
  });

  it('keeps an oscillator whole all through its period, beside something active', () => {
    const ids = ['pulsar', 'pentadecathlon', 'queen-bee-shuttle', 'heavyweight-spaceship'];
    const quiet = universeOf('Life', ...ids.map((id, at) => put(id, 0, 60 * at)));
    for (let phase = 0; phase < 30; phase += 7) {
      const board = universeOf('Life', later(quiet, phase).pattern, put('r-pentomino', 90, 0));
      const { names, active } = counted(board);
      expect([Object.values(names), active]).toEqual([[1, 1, 1, 1], [5]]);
    }
  });

  it('counts the blinkers of a trail that reaches right up to its puffer', () => {
    const blinkers = (generations: number) =>
      counted(later(fromLibrary('blinker-puffer'), generations)).names['Blinker'];
    expect(blinkers(400)).toBeGreaterThan(45);
    expect(blinkers(480) - blinkers(400)).toBe(10);
  });

  it('counts what will later collide, or reach a dead edge', () => {
    expect(counted(universeOf('Life', put('glider'), put('block', 9, 9)))).toMatchObject({
      names: { Glider: 1, Block: 1 },
      settledAt: null,
    });
    expect(counted(universeOf('Life:P30,30', put('glider'))).names).toEqual({ Glider: 1 });
  });

  it('counts an object across joined edges once', () => {
    const board = universeOf('Life:T60,60', put('ship-tie', 27, 27), put('r-pentomino'));
    expect(counted(board)).toMatchObject({ names: { 'Ship-tie': 1 }, active: [5] });
  });

  it.each(['Life', 'Life:T36,36', 'Life:P32,32', 'Life:K32*,32', 'B2/S/C3', 'B0124/S01'])(
    'accounts for every cell of a busy soup under %s',
    (rule) => {
      const soup = finish(randomSoup({ x: -16n, y: -16n, width: 32n, height: 32n }, 5, 0.3));
      expect(counted(later(universeOf(rule, soup), 21)).active.length).toBeGreaterThan(0);
    },
  );

  it('takes an empty board, and refuses one that is too large', () => {
    expect(counted(universeOf('Life'))).toEqual({ names: {}, active: [], settledAt: 0n });
    const pattern = solid({ x: 0n, y: 0n, width: 3000n, height: 3000n });
    expect(() => counted({ ...fromText('o!'), pattern })).toThrow('4 million');
  });
});
