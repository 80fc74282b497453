import { FrameSource } from './frame-source';
import { BRIEF_MS } from './runner';
import { STATUS_ONLY } from './testing/client';
import { Workspace } from './workspace';

afterEach(() => jest.restoreAllMocks());

it('shows a single step as under way only once it is slow', () => {
  const clock = jest.spyOn(performance, 'now').mockReturnValue(1000);
  const space = new Workspace();
  const frames = new FrameSource(space);
  const activity = () => frames.next(STATUS_ONLY, null, false)?.status.activity;
  expect(activity()).toBe('paused');
  space.runner.goTo(1n);
  expect(activity()).toBeUndefined();
  clock.mockReturnValue(1000 + BRIEF_MS);
  expect(activity()).toBe('jumping');
  space.runner.work(Infinity);
  expect(activity()).toBe('paused');
});
