import type { WrittenLesson } from '../lesson';
import { BLINKER, board, GLIDER, HEADER } from './boards';

export const RULES: WrittenLesson = {
  ...HEADER,
  title: 'The rules of Life',
  summary: 'Neighbours, deaths and births, and how to work out a generation by hand.',
  steps: [
    {
      title: 'Neighbours',
      text: 'Each cell is alive or dead. Its **neighbours** are the eight cells that touch it, at the sides and at the corners.\n\nHow many live neighbours has the cell in the very middle of this board?',
      board: board(5, 'obo$b2o$bo'),
      task: { type: 'number', answer: 4 },
      hint: 'Corners count. The cell itself does not.',
    },
    {
      title: 'Too few',
      text: 'A live cell with **fewer than two** live neighbours dies. This is called underpopulation. With **two or three**, it survives.',
      board: board(7, 'o$bo$2bo'),
      overlays: ['counts'],
      task: { type: 'predict' },
      hint: 'Two of the three cells die.',
    },
    {
      title: 'Births',
      text: 'A dead cell with **exactly three** live neighbours is born. Two are not enough, and four are too many.',
      board: board(6, '2o$o$3bo$2b2o'),
      overlays: ['counts'],
      task: { type: 'predict' },
      hint: 'Find every dead cell with a 3. Then check that each live cell has a 2 or a 3.',
    },
    {
      title: 'Too many',
      text: 'A live cell with **more than three** live neighbours dies. This is called overpopulation.\n\nHow many cells of this square die of it in the next generation?',
      board: board(7, '3o$3o$3o'),
      task: { type: 'number', answer: 5 },
      hint: 'A corner of the square has three live neighbours. Count for the other cells.',
    },
    {
      title: 'All at once',
      text: 'Every cell looks at the board **as it is now**, and then all change together. A cell that is about to die still counts as a neighbour, and one that is about to be born does not.',
      board: board(5, BLINKER),
      task: { type: 'predict' },
      hint: 'Two cells die, and two are born.',
    },
    {
      title: 'All the rules together',
      text: '- A live cell with two or three live neighbours survives.\n- A dead cell with three is born.\n- Every other cell is dead in the next generation.\n\nThis is written `B3/S23`: birth with 3, survival with 2 or 3.',
      board: board(7, GLIDER),
      task: { type: 'predict' },
      hint: 'There are five live cells before, and five after.',
    },
    {
      title: 'Gone',
      text: 'Draw five cells that leave nothing behind, at once or after a while. Try them with **Next**, and press **Reset** before you check.',
      board: board(9),
      task: { type: 'build', goal: 'dies-out', cells: 5 },
      hint: 'A diagonal line loses both its ends in each generation.',
    },
  ],
};
