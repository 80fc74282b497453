import { MEGABYTE } from '../common/limits';
import { OutOfMemory } from '../errors/life-error';
import { Assembler } from './assembler';
import { i32 } from './instructions';
import { DATA_START, Workspace } from './workspace';

function create(size: number, maxBytes = 8 * MEGABYTE) {
  const assembler = new Assembler();
  assembler.define('peek', 1, (_body, at) => i32.load8(at, DATA_START));
  const workspace = new Workspace<{ peek(at: number): number }>(assembler.compile(), maxBytes);
  workspace.grow(size);
  return workspace;
}

describe('Workspace', () => {
  afterEach(() => jest.restoreAllMocks());

  it('keeps the data of many small ones apart, without a memory for each', () => {
    create(1);
    const memories = jest.spyOn(WebAssembly, 'Memory');
    const all = Array.from({ length: 200 }, (_, number) => {
      const workspace = create(300 - number);
      expect(workspace.kernel.peek(99)).toBe(0);
      workspace.bytes[DATA_START + 99] = number;
      return workspace;
    });
    all.forEach((workspace, number) => {
      workspace.enter();
      expect(workspace.kernel.peek(99)).toBe(number);
    });
    expect(memories).not.toHaveBeenCalled();
  });

  it('keeps its data as it grows, and adds only zeros', () => {
    const workspace = create(10);
    workspace.bytes[DATA_START + 9] = 7;
    for (const size of [1000, MEGABYTE, 4 * MEGABYTE]) {
      create(2000).bytes.fill(1, DATA_START, DATA_START + 2000);
      workspace.grow(size);
      expect(workspace.kernel.peek(9)).toBe(7);
      expect(workspace.bytes.subarray(DATA_START + 10, DATA_START + size).includes(1)).toBe(false);
      expect(workspace.kernel.peek(size - 1)).toBe(0);
    }
  });

  it('refuses to pass its limit, or that of WebAssembly', () => {
    expect(() => create(MEGABYTE + 1, MEGABYTE)).toThrow('limit of 1 MB');
    expect(() => create(2 ** 33, 2 ** 34)).toThrow('limit of 4096 MB');
  });

  it('stays whole when the system refuses memory', () => {
    const workspace = create(10);
    workspace.bytes[DATA_START] = 7;
    jest.spyOn(WebAssembly, 'Memory').mockImplementation(() => {
      throw new RangeError('could not allocate memory');
    });
    expect(() => workspace.grow(MEGABYTE)).toThrow(OutOfMemory);
    expect(() => workspace.grow(MEGABYTE)).toThrow('this computer');
    expect([workspace.size, workspace.kernel.peek(0)]).toEqual([10, 7]);
  });
});
