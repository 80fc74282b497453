import { finish } from '../common/task';
import { cameraFor } from '../view/film';
import { filmOf } from './film';
import { readEntry } from './read-entry';

const film = (rle: string, generations: number) =>
  finish(filmOf(finish(readEntry({ rule: 'B3/S23', rle })), generations));

it('loops after a period, and the scene keeps pace with a spaceship', () => {
  const glider = film('bo$2bo$3o!', 100);
  expect([glider.frames.length, glider.loop]).toEqual([4, { dx: 1, dy: 1 }]);
  const camera = cameraFor(glider);
  expect(camera(40).left - camera(0).left).toBe(10);
});

it('shows all that an oscillator reaches, and stands still', () => {
  const camera = cameraFor(film('3o!', 100));
  expect([camera(0), camera(7.5)]).toEqual(
    Array(2).fill({ left: 0, top: -1, right: 3, bottom: 2 }),
  );
});

it('ends when nothing is left, or after the generations asked for', () => {
  const diehard = film('6bo$2o$bo3b3o!', 300);
  expect([diehard.frames.length, diehard.frames[130].length, diehard.loop]).toEqual([131, 0, null]);
  expect(film('b2o$2o$bo!', 20).frames).toHaveLength(21);
});

it('has no frames of a pattern that is too large', () => {
  expect(film('3o5000b3o!', 10).frames).toEqual([]);
});
