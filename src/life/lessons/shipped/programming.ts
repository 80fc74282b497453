import type { WrittenLesson } from '../lesson';
import { BLINKER, board, HEADER } from './boards';

const code = (...lines: string[]): string[] => ['```', ...lines, '```'];

/** A row of three along the top edge. */
const atTheEdge = (edges: string): string => `x = 5, y = 5, rule = B3/S23:${edges}5,5\nb3o!`;

export const PROGRAMMING: WrittenLesson = {
  ...HEADER,
  title: 'Writing your own Life',
  summary: 'The scratch pad, counting neighbours, edges and the blinker test, in any language.',
  steps: [
    {
      title: 'The board',
      text: [
        'Keep the board in a grid of 0 and 1, with the row first:',
        ...code('board[row][column]'),
        'Rows and columns count from 0, from the top left. In which **row** is the live cell?',
      ],
      board: 'x = 6, y = 6, rule = B3/S23:P6,6\n$4bo!',
      task: { type: 'number', answer: 1 },
      hint: 'The top row is row 0. The cell is in column 4.',
    },
    {
      title: 'The scratch pad',
      text: [
        'If you change a cell at once, the cells after it see the wrong neighbours. So read from the board, write **every** cell to a second grid, and swap the two at the end.',
        ...code(
          'for each row, column:',
          '  n = neighbours(row, column)',
          '  alive = board[row][column]',
          '  pad[row][column] =',
          '    n == 3 or (alive and n == 2)',
          'swap board and pad',
        ),
        'Play the computer: your marks are the scratch pad.',
      ],
      board: board(7, '3o$bo'),
      task: { type: 'predict' },
      hint: 'Nothing dies, and three cells are born. Your marks are not neighbours yet.',
    },
    {
      title: 'Counting neighbours',
      text: [
        'Two small loops visit the cells around one:',
        ...code(
          'n = 0',
          'for dr in -1, 0, 1:',
          '  for dc in -1, 0, 1:',
          '    n += board[row+dr][column+dc]',
        ),
        'This has a common bug. What does it give for the middle cell of this board?',
      ],
      board: board(5, 'o$b2o$bo'),
      task: { type: 'number', answer: 4 },
      hint: 'It counts the cell itself, which has three neighbours. Skip the turn where `dr` and `dc` are both 0.',
    },
    {
      title: 'Dead edges',
      text: [
        'At an edge, some neighbours are off the board. One answer is to count them as dead. Look at a place only if:',
        ...code('r >= 0 and r < rows and', 'c >= 0 and c < columns'),
        'In Python, `board[-1]` is no error: it quietly reads the last row.',
      ],
      board: atTheEdge('P'),
      task: { type: 'predict' },
      hint: 'Only one cell is born, because the other would be off the board.',
    },
    {
      title: 'Edges that wrap',
      text: [
        'The other answer joins the top to the bottom, and the left to the right. That is a **torus**.',
        ...code('r = (row + dr + rows) % rows'),
        'Do the same for the column. Adding `rows` matters, since `-1 % 5` is `-1` in C, Java and JavaScript.',
      ],
      board: atTheEdge('T'),
      task: { type: 'predict' },
      hint: 'The bottom row touches the top row now.',
    },
    {
      title: 'The blinker test',
      text: 'Make this your first test. A row of three must become a column of three, and then a row again. If it vanishes or grows, look at your scratch pad and your counting.\n\nHow many live cells must your program print after 101 generations?',
      board: board(5, BLINKER),
      speed: 2,
      task: { type: 'number', answer: 3 },
      hint: 'It has the same number in every generation.',
    },
    {
      title: 'Check your program',
      text: [
        'A blinker never reaches an edge, and a glider does. Start your program on this board, and print the start and 20 generations, with an empty line after each:',
        ...code(
          '........',
          '........',
          '...#....',
          '....#...',
          '..###...',
          '........',
          '........',
          '........',
        ),
        'Paste all that it prints into **Check my program**. That finds the first wrong cell, and names the likely mistake.',
      ],
      board: `x = 8, y = 8, rule = B3/S23:T8,8\n2$3bo$4bo$2b3o!`,
      button: 'check',
    },
  ],
};
