import { Control } from './control';
import { CONTROL, roundsOf } from './rounds';

const PATIENCE_MS = 50;

it.each([
  [2, 0, 1],
  [2, 5, 7],
  [3, 10, 110],
  [64, 2, 37_500],
])('with %i shares and no helper, steps each unit from %i up to %i once', (shares, first, end) => {
  const steps = new Uint8Array(end);
  const stepRange = (from: number, to: number, a: number, b: number, c: number) => {
    for (let unit = from; unit < to; unit++) steps[unit]++;
    return (to - from) * (a + b + c);
  };
  const control = new Control();
  control.open({ stepRange }, shares);
  expect(control.run(first, end, [100, 20, 3], PATIENCE_MS)).toBe(123 * (end - first));
  expect(steps).toEqual(new Uint8Array(end).fill(1, first));
});

it('gives no chunk to a helper that still holds an earlier assignment', () => {
  const control = new Control();
  const oldKernel = { stepRange: jest.fn(() => 0) };
  const old = control.open(oldKernel, 2);
  control.close();
  const words = new Int32Array(old.control.buffer);
  const stepRange = () => {
    // As if the helper had looked at the serial just before it changed.
    words[CONTROL.serial] = old.serial;
    roundsOf(old, oldKernel).follow(old.serial, 1, 2);
    return 1;
  };
  control.open({ stepRange }, 2);
  expect(control.run(0, 4, [], PATIENCE_MS)).toBe(4);
  expect(oldKernel.stepRange).not.toHaveBeenCalled();
});
