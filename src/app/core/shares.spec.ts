import { MEGABYTE } from '../../life/common/limits';
import { memoryShares } from './shares';

const inMegabytes = (...boards: (readonly ['tiles' | 'hashlife', number] | null)[]) =>
  memoryShares(
    320 * MEGABYTE,
    boards.map((board) => board && { engine: board[0], memoryBytes: board[1] * MEGABYTE }),
  ).map((bytes) => bytes / MEGABYTE);

it('a small board leaves nearly all of the limit to a large one', () => {
  expect(inMegabytes(['tiles', 250], ['tiles', 0.1])).toEqual([310, 70]);
});

it('a board that has not reported yet is left some room', () => {
  expect(inMegabytes(['tiles', 100], null)).toEqual([310, 220]);
});

it('a cache that has filled the limit must give way to an equal part', () => {
  expect(inMegabytes(['hashlife', 320], ['tiles', 100])).toEqual([220, 160]);
});

it('a share does not move with every tile', () => {
  expect(inMegabytes(['tiles', 1], ['tiles', 101])).toEqual(
    inMegabytes(['tiles', 9], ['tiles', 109]),
  );
});

it('a blank board opens even when the others hold everything', () => {
  expect(inMegabytes(['tiles', 320], null)[1]).toBe(1);
});
