import { TestBed } from '@angular/core/testing';
import { Cores } from './cores';

let cores: Cores;
beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(navigator, 'hardwareConcurrency', 'get').mockReturnValue(2);
  Object.assign(globalThis, { crossOriginIsolated: true });
  cores = TestBed.inject(Cores);
});
afterEach(() => jest.useRealTimers());

function threadsAfter(ms: number, ...events: string[]) {
  for (const type of events) dispatchEvent(new Event(type));
  jest.advanceTimersByTime(ms);
  return cores.threadsFor(true);
}

it('lends the second core again soon after a key', () => {
  expect([threadsAfter(0), threadsAfter(40, 'keydown'), threadsAfter(20)]).toEqual([2, 1, 2]);
});

it('keeps it for a second after the pointer, also if a key follows', () => {
  expect([threadsAfter(900, 'pointermove', 'keydown'), threadsAfter(200)]).toEqual([1, 2]);
});

it('holds a search back only while the pointer moves over a board that takes a whole core', () => {
  const workers = (isRunning: boolean, isBusyUnderPointer = false) =>
    cores.forBackground({ isRunning, isBusyUnderPointer });
  expect([workers(false), workers(true), workers(true, true)]).toEqual([2, 1, 1]);
  dispatchEvent(new Event('pointermove'));
  expect([workers(false), workers(true), workers(true, true)]).toEqual([1, 1, 0]);
  jest.advanceTimersByTime(1000);
  expect(workers(true, true)).toBe(1);
});
