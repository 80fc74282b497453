import { finish } from '../../common/task';
import { referenceEngine } from '../../engines/reference/reference-engine';
import { read } from '../../formats/testing/files';
import { combine } from '../../patterns/operations';
import {
  boundsOf,
  cellsOf,
  populationOf,
  stateAt,
  translate,
  type Pattern,
} from '../../patterns/pattern';
import { drawn, listed } from '../../patterns/testing/cells';
import type { Universe } from '../../patterns/universe';
import { judgeBuild } from '../build';
import { lessonText, type Build } from '../lesson';
import { judgePrediction } from '../prediction';
import { readLesson } from '../read-lesson';
import { SHIPPED } from './shipped';
import { TOUR } from './tour';

const STEPS = [TOUR, ...SHIPPED].flatMap((written) => {
  const { title, steps } = finish(readLesson(lessonText(written)));
  return steps.map((step) => ({ ...step, name: `${title}: ${step.title}`, ...read(step.board) }));
});
const stepsWith = (type: string) => STEPS.filter(({ task }) => task?.type === type);

function after(universe: Universe, generations: number): Pattern {
  const engine = referenceEngine(universe);
  engine.restore(universe.pattern, 0n);
  engine.advance(BigInt(generations), Infinity);
  return engine.snapshot();
}

function shapeOf(pattern: Pattern): string {
  const { x, y } = boundsOf(pattern) ?? { x: 0n, y: 0n };
  return listed(translate(pattern, -x, -y)).join(' ');
}

function periodOf(universe: Universe): number {
  const isBack = (age: number) => shapeOf(after(universe, age)) === shapeOf(universe.pattern);
  return [1, 2, 3, 4, 5, 6].find(isBack) ?? NaN;
}

/** The live cells among a cell and its eight neighbours. */
const blockCount = ({ pattern }: Universe, x = 0n, y = 0n): number =>
  [...cellsOf(pattern)].filter((cell) => (cell.x - x) ** 2n <= 1n && (cell.y - y) ** 2n <= 1n)
    .length;

test('no board gives a warning, and every board is on show whole', () => {
  expect(STEPS.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(STEPS.filter(({ universe }) => !universe.edges.width)).toEqual([]);
});

describe('predictions', () => {
  /** The deaths and the births that each step's text or hint speaks of. */
  const CHANGES: Record<string, [number, number]> = {
    'Tour: One cell’s fate': [1, 0],
    'Tour: A birth': [0, 1],
    'The rules of Life: Too few': [2, 0],
    'The rules of Life: Births': [0, 2],
    'The rules of Life: All at once': [2, 2],
    'The rules of Life: All the rules together': [2, 2],
    'Still lifes, oscillators and spaceships: Oscillators': [2, 0],
    'Writing your own Life: The scratch pad': [0, 3],
    'Writing your own Life: Dead edges': [2, 1],
    'Writing your own Life: Edges that wrap': [2, 2],
  };

  test.each(stepsWith('predict'))('$name', ({ name, universe }) => {
    const next = after(universe, 1);
    const guesses = [...cellsOf(combine(universe.pattern, next, 'differ'))].map(({ x, y }) => ({
      x,
      y,
      state: stateAt(next, x, y),
    }));
    expect([0, 1].map((state) => guesses.filter((guess) => guess.state === state).length)).toEqual(
      CHANGES[name],
    );
    expect(finish(judgePrediction(universe, guesses)).wrongCount).toBe(0n);
    expect(finish(judgePrediction(universe, guesses.slice(1))).wrong).toMatchObject([
      { x: guesses[0].x, y: guesses[0].y },
    ]);
  });
});

describe('numbers', () => {
  const ANSWERS: Record<string, (universe: Universe) => number> = {
    'Tour: All at once': periodOf,
    'The rules of Life: Neighbours': (universe) =>
      blockCount(universe) - stateAt(universe.pattern, 0n, 0n),
    'The rules of Life: Too many': (universe) =>
      [...cellsOf(combine(universe.pattern, after(universe, 1), 'erase'))].filter(
        ({ x, y }) => blockCount(universe, x, y) > 4,
      ).length,
    // One shape lies in each quarter of the board.
    'Still lifes, oscillators and spaceships: Still lifes': (universe) => {
      const quarters = (pattern: Pattern) =>
        new Set([...cellsOf(pattern)].map(({ x, y }) => `${x < 0n} ${y < 0n}`)).size;
      expect(quarters(universe.pattern)).toBe(4);
      return 4 - quarters(combine(universe.pattern, after(universe, 1), 'differ'));
    },
    'Still lifes, oscillators and spaceships: The period': (universe) => {
      expect(populationOf(universe.pattern)).toBe(48n);
      return periodOf(universe);
    },
    'Still lifes, oscillators and spaceships: Spaceships': periodOf,
    'Writing your own Life: The board': ({ pattern, edges }) =>
      Number(boundsOf(pattern)!.y) + edges.height / 2,
    'Writing your own Life: Counting neighbours': (universe) => blockCount(universe),
    'Writing your own Life: The blinker test': (universe) =>
      Number(populationOf(after(universe, 101))),
  };

  test.each(stepsWith('number'))('$name', ({ name, universe, task }) => {
    expect(task).toEqual({ type: 'number', answer: ANSWERS[name](universe) });
  });
});

describe('things to build', () => {
  /** What each step's hint describes. */
  const SOLUTIONS: Record<string, string[]> = {
    'Tour: Your turn': ['xx', 'xx'],
    'The rules of Life: Gone': ['x....', '.x...', '..x..', '...x.', '....x'],
    'Still lifes, oscillators and spaceships: A still life of six cells': ['.xx.', 'x..x', '.xx.'],
    'Still lifes, oscillators and spaceships: An oscillator of six cells': ['xxx.', '.xxx'],
    'Still lifes, oscillators and spaceships: Something that moves': [
      '.x..x',
      'x....',
      'x...x',
      'xxxx.',
    ],
  };

  function kindOf(universe: Universe): Build['goal'] {
    if (populationOf(after(universe, 10)) === 0n) return 'dies-out';
    const period = periodOf(universe);
    if (String(listed(after(universe, period))) !== String(listed(universe.pattern)))
      return 'spaceship';
    return period === 1 ? 'still-life' : 'oscillator';
  }

  test.each(stepsWith('build'))('$name', ({ name, universe, task }) => {
    const build = task as Build;
    const solved = { ...universe, pattern: drawn(SOLUTIONS[name], -2n, -2n) };
    expect(kindOf(solved)).toBe(build.goal);
    expect(finish(judgeBuild(solved, build)).isRight).toBe(true);
    expect(finish(judgeBuild(universe, build)).isRight).toBe(false);
  });
});

test('the tour’s glider flies for ever', () => {
  const { universe } = STEPS.find(({ name }) => name === 'Tour: The glider')!;
  expect(listed(after(universe, 4))).toEqual(listed(translate(universe.pattern, 1n, 1n)));
  expect(listed(after(universe, 48))).toEqual(listed(universe.pattern));
});

test('the last step prints its own board, and ends in Check my program', () => {
  const { text, universe, button } = STEPS.at(-1)!;
  const rows = text.split('\n').filter((line) => /^[.#]{8}$/.test(line));
  expect(
    listed(
      drawn(
        rows.map((row) => row.replaceAll('#', 'x')),
        -4n,
        -4n,
      ),
    ),
  ).toEqual(listed(universe.pattern));
  expect(button).toBe('check');
});
