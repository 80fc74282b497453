import type { WrittenLesson } from '../lesson';
import { board, GLIDER, HEADER } from './boards';

export const OBJECTS: WrittenLesson = {
  ...HEADER,
  title: 'Still lifes, oscillators and spaceships',
  summary: 'The three kinds of pattern that last, with one of each to build.',
  steps: [
    {
      title: 'Still lifes',
      text: 'In a **still life**, every live cell has two or three live neighbours, and no dead cell has three. So nothing ever changes.\n\nHow many of these four shapes are still lifes? Decide first, and then press **Next**.',
      board: board(11, '2o5bo$2o4bobo$7bo$$$$2o4b3o$obo$bo'),
      task: { type: 'number', answer: 3 },
      hint: 'The square is the block, the diamond is the tub, and the shape of five cells is the boat.',
    },
    {
      title: 'A still life of six cells',
      text: 'There are several. The numbers show where a cell would die or be born.',
      board: board(8),
      overlays: ['counts', 'fates'],
      task: { type: 'build', goal: 'still-life', cells: 6 },
      hint: 'Stretch the tub, so that its top and bottom have two cells each. That is the beehive.',
    },
    {
      title: 'Oscillators',
      text: 'An **oscillator** changes, and then comes back just as it was. This one is the beacon.',
      board: board(6, '2o$2o$2b2o$2b2o'),
      task: { type: 'predict' },
      hint: 'Count around the two cells where the squares touch.',
    },
    {
      title: 'The period',
      text: 'The number of generations until it first comes back is its **period**. This is the pulsar, which John Conway found in 1970.\n\nStep through it with **Next**. What is its period?',
      board: board(
        17,
        '2b3o3b3o$$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o$$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo$$2b3o3b3o',
      ),
      speed: 3,
      task: { type: 'number', answer: 3 },
      hint: 'Watch the population. It starts at 48.',
    },
    {
      title: 'An oscillator of six cells',
      text: 'Add three cells to this row, so that it still repeats.',
      board: board(8, '3o'),
      task: { type: 'build', goal: 'oscillator', cells: 6, period: 2 },
      hint: 'Put a second row just below it, one cell to the side. That is the toad.',
    },
    {
      title: 'Spaceships',
      text: 'A **spaceship** comes back in another place. The smallest is the glider, which Richard Guy found.\n\nAfter how many generations does it first have the same shape again, facing the same way?',
      board: board(12, GLIDER, 'T'),
      overlays: ['envelope'],
      speed: 3,
      task: { type: 'number', answer: 4 },
      hint: 'Halfway there it is its own mirror image.',
    },
    {
      title: 'Something that moves',
      text: 'Draw a spaceship from memory, or mend this one: it lacks a single cell. The edges of this board are joined, so a ship can fly for ever.',
      board: board(16, 'bo2bo$o$o3bo$3o', 'T'),
      task: { type: 'build', goal: 'spaceship' },
      hint: 'The bottom row needs a fourth cell. That makes the lightweight spaceship.',
    },
  ],
};
