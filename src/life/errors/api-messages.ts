import { formatCount, shortCount } from '../common/integers';
import type { Point, Rect } from '../patterns/geometry';
import { quote } from './life-error';

const rangeOf = (start: bigint, length: bigint): string =>
  `${shortCount(start)} to ${shortCount(start + length - 1n)}`;

/** Errors of a program that calls the API, and of the pictures that it draws. */
export const API_MESSAGES = {
  'argument-invalid': (p: { name: string; expected: string; given: string }) =>
    `${p.name} must be ${p.expected}, but is ${p.given}.`,
  'board-constructed': () =>
    'A board comes from Board.open, Board.empty or Board.soup, and not from new.',
  'option-unknown': (p: { name: string; known: readonly string[] }) =>
    `There is no option ${quote(p.name)} here. The options are ${p.known.join(', ')}.`,
  'cell-off-board': (p: Point & { board: Rect }) =>
    `The cell (${shortCount(p.x)}, ${shortCount(p.y)}) is not on the board, where x runs from ${rangeOf(p.board.x, p.board.width)}, and y from ${rangeOf(p.board.y, p.board.height)}.`,
  'board-busy': () =>
    'A cell cannot be set while an earlier call, such as run, is unfinished. Await that first.',
  'too-long-for-string': (p: { limit: number }) =>
    `The text is over the limit of ${p.limit} MB for a string. Use writeChunks, or macrocell ("mc"), which stores large and repetitive patterns compactly.`,
  'picture-too-large': (p: { pixels: bigint; limit: number; fitting: number }) =>
    `The picture would be ${shortCount(p.pixels)} pixels on its longer side, and the limit is ${formatCount(p.limit)}. ${p.fitting ? `Give a cell size of at most ${p.fitting}, or none` : 'Give no cell size'}, and it is scaled to fit.`,
};
