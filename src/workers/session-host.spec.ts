import { countTowardsCollection } from '../life/common/garbage';
import { SessionHost } from './session-host';

jest.mock('../life/common/garbage');
afterEach(() => jest.useRealTimers());

it('prompts garbage collections only while its board runs in the background', () => {
  jest.useFakeTimers();
  const host = new SessionHost();
  const promptsAfter = (time: number, seconds: number) => {
    host.useShare({ time, bytes: Infinity, checkpoints: 1 });
    jest.advanceTimersByTime(1000 * seconds);
    return jest.mocked(countTowardsCollection).mock.calls.length;
  };
  const prompts = [
    promptsAfter(1, 60),
    promptsAfter(0.01, 6),
    promptsAfter(0.02, 15),
    promptsAfter(1, 60),
  ];
  host.close();
  expect(prompts).toEqual([0, 0, 2, 2]);
});
