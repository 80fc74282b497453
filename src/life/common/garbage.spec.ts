import { countSharedBytes } from './garbage';

it('counts shared bytes towards a collection only once there is a second memory', () => {
  const [first, second] = [0, 1].map(() => new WebAssembly.Memory({ initial: 0 }));
  const buffers = jest.spyOn(globalThis, 'ArrayBuffer').mockImplementation(() => ({}));
  [first, first, second, first].forEach((memory, at) => countSharedBytes(memory, at));
  const sizes = buffers.mock.calls.flat();
  buffers.mockRestore();
  expect(sizes).toEqual([2, 3]);
});
