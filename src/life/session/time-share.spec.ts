import { TimeShare } from './time-share';

/** How much of 100 seconds goes to slices of work. */
function shareTaken(share: number, sliceMs: number): number {
  const time = new TimeShare();
  time.set(share);
  let worked = 0;
  for (let now = 0; now < 100_000; now += sliceMs + time.restMs(now + sliceMs)) {
    time.worked(now, now + sliceMs);
    worked += sliceMs;
  }
  return worked / 100_000;
}

it.each([1, 0.5, 0.02])('rests keep a run to %f of the time', (share) => {
  expect(shareTaken(share, 4)).toBeCloseTo(share, 3);
});

it('a long save does not stop the run for more than a second', () => {
  const time = new TimeShare();
  time.set(0.02);
  time.worked(0, 500);
  expect(time.restMs(500)).toBe(1000);
});

it('a board that becomes active goes on at once', () => {
  const time = new TimeShare();
  time.set(0.02);
  time.worked(0, 4);
  expect(time.restMs(4)).toBe(196);
  time.set(1);
  expect(time.restMs(4)).toBe(0);
});

it('a run that is asked to make way all the time keeps two thirds of its time', () => {
  const time = new TimeShare();
  let running = 0;
  for (let now = 0; now < 24_000; now++) {
    time.makeWay(now);
    if (time.restMs(now) === 0) running++;
  }
  expect(running).toBe(16_000);
});
