import type { WrittenLesson } from '../lesson';
import { BLINKER, board, GLIDER, HEADER } from './boards';

export const TOUR: WrittenLesson = {
  ...HEADER,
  title: 'Tour',
  steps: [
    {
      title: 'One cell’s fate',
      text: 'A cell has eight neighbours. It stays alive only if **two or three** of them are alive. What happens to this one?',
      board: board(5, 'o'),
      task: { type: 'predict' },
      hint: 'It has no live neighbour, so it dies. Mark it.',
    },
    {
      title: 'A birth',
      text: 'A dead cell with **exactly three** live neighbours comes alive. That is the only other rule. Find the cell that is born.',
      board: board(6, '2o$o'),
      overlays: ['counts'],
      task: { type: 'predict' },
      hint: 'The numbers count live neighbours. Look for a 3.',
    },
    {
      title: 'All at once',
      text: 'All cells change together, and that is one **generation**. Press **Next**, just right of Start, a few times. How many generations until this row is back?',
      board: board(7, BLINKER),
      speed: 2,
      task: { type: 'number', answer: 2 },
      hint: 'It stands up, and then it lies down again.',
    },
    {
      title: 'Your turn',
      text: 'Some shapes never change. They are **still lifes**. Click cells to draw one.',
      board: board(6),
      overlays: ['counts'],
      task: { type: 'build', goal: 'still-life' },
      hint: 'Try a square of four cells.',
    },
    {
      title: 'The glider',
      text: 'Press **Start**. No cell ever moves, and yet this shape travels. It is the **glider**. The same two rules also make guns that fire gliders, and whole computers: see Patterns, Library.',
      board: board(12, GLIDER, 'T'),
      overlays: ['trails'],
      speed: 4,
    },
  ],
};
