import { axis, byAxes, type Axis, type Boundary, type Locate } from '../boundary';
import { boardOf, transposed, type Program } from '../program';
import type { CheckEdges, PrintedBoard, Suspect } from '../verdict';
import type { Theory } from './theory';

const swapsAxes = (title: string): Suspect => ({
  diagnosis: 'swaps-axes',
  title,
  advice:
    'Choose one order, such as board[row][column], and keep to it in every loop and look-up. ' +
    'The row goes with y and the height, and the column with x and the width.',
});

const wrongRowLength = (title: string): Suspect => ({
  diagnosis: 'wrong-row-length',
  title,
  advice:
    'In a flat array, the cell in row y and column x has the index y × width + x. ' +
    'Work that out in one function, and use it for reading, writing and printing.',
});

const reshaped = ({ width, height, cells }: PrintedBoard): PrintedBoard => ({
  width: height,
  height: width,
  cells,
});

type Variant = readonly [Suspect, Partial<Program>];

/** The mistakes that mix up rows and columns, for a program that is otherwise `correct`. */
export function indexingMistakes(
  correct: Program,
  edges: CheckEdges,
  size: PrintedBoard,
): Theory[] {
  const variants = [
    ...(size.width === size.height
      ? onSquare(correct.boundary)
      : onOblong(correct.boundary, edges)),
    ...rowLengths(edges, size),
  ];
  return variants.map(([suspect, changes]) => ({
    program: { ...correct, ...changes },
    suspect,
    family: suspect.diagnosis,
  }));
}

function onSquare({ locate }: Boundary): Variant[] {
  return [
    [
      swapsAxes('It swaps rows and columns, so each board comes out mirrored in its diagonal.'),
      { misprint: transposed },
    ],
    [
      swapsAxes(
        'It swaps row and column when it counts neighbours, and so counts those of another cell.',
      ),
      { boundary: { locate: (x, y, width, height) => locate(y, x, width, height) } },
    ],
  ];
}

function onOblong(boundary: Boundary, edges: CheckEdges): Variant[] {
  const swappedLimit: Axis = (at, size, other) => {
    const found = edges === 'wrap' ? (at + other) % other : at < other ? at : -1;
    return found < size ? found : -1;
  };
  const visits: Boundary['visits'] = (x, y, width, height) => x < height && y < width;
  const loops = swapsAxes(
    'It swaps the width and the height in its loops, so part of the board is left out.',
  );
  return [
    [
      swapsAxes(
        'It swaps the width and the height when it checks whether a neighbour is on the board.',
      ),
      { boundary: byAxes(swappedLimit) },
    ],
    ...[boundary, byAxes(swappedLimit)].flatMap(({ locate }): Variant[] => [
      [loops, { boundary: { locate, visits } }],
      [loops, { boundary: { locate, visits, cleared: true } }],
    ]),
    [
      wrongRowLength(
        'It prints rows of another length than it computes with: the width and the height are swapped.',
      ),
      { misread: reshaped, misprint: reshaped },
    ],
  ];
}

function rowLengths(edges: CheckEdges, { width, height }: PrintedBoard): Variant[] {
  const along = axis(edges);
  const lengths = [...new Set([height, width - 1, width + 1])].filter((length) => length !== width);
  return lengths.flatMap((length): Variant[] => {
    const suspect = wrongRowLength(
      `It finds cells as if a row were ${length} cells long${length === height ? ', which is the height' : ''}, but a row has ${width}.`,
    );
    const locate: Locate = (x, y, columns, rows) => {
      const column = along(x, columns, rows);
      const row = along(y, rows, columns);
      return column < 0 || row < 0 ? -1 : row * length + column;
    };
    const misread = (board: PrintedBoard): PrintedBoard =>
      boardOf(board.width, board.height, (x, y) => board.cells[y * length + x]);
    // Where rows overlap in memory, the cell that is written last stays.
    const stored = (next: PrintedBoard): PrintedBoard => {
      const cells = new Uint8Array(next.cells.length + next.height * length);
      next.cells.forEach(
        (cell, at) => (cells[Math.floor(at / next.width) * length + (at % next.width)] = cell),
      );
      return { ...next, cells };
    };
    const cropped = (next: PrintedBoard): PrintedBoard => ({
      ...next,
      cells: stored(next).cells.slice(0, next.cells.length),
    });
    return [
      [suspect, { boundary: { locate } }],
      [suspect, { misread }],
      [suspect, { misprint: cropped }],
      [suspect, { misread, misprint: cropped }],
      ...(length < width
        ? [[suspect, { misprint: (next) => misread(stored(next)) }] satisfies Variant]
        : []),
    ];
  });
}
