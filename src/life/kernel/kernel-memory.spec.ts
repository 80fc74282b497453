import { MEGABYTE } from '../common/limits';
import { OutOfMemory } from '../errors/life-error';
import { Assembler } from './assembler';
import { i32 } from './instructions';
import { DATA_START, KernelMemory } from './kernel-memory';

function create(size: number, maxBytes = 8 * MEGABYTE) {
  const assembler = new Assembler();
  assembler.define('peek', 1, (_body, at) => i32.load8(at, DATA_START));
  const memory = new KernelMemory<{ peek(at: number): number }>(
    { current: assembler.finish() },
    maxBytes,
  );
  memory.grow(size);
  return memory;
}

describe('KernelMemory', () => {
  afterEach(() => jest.restoreAllMocks());

  it('keeps the data of many small ones apart, without a memory for each', () => {
    create(1);
    const memories = jest.spyOn(WebAssembly, 'Memory');
    const all = Array.from({ length: 200 }, (_, number) => {
      const memory = create(300 - number);
      expect(memory.kernel.peek(99)).toBe(0);
      memory.bytes[DATA_START + 99] = number;
      return memory;
    });
    all.forEach((memory, number) => {
      memory.enter();
      expect(memory.kernel.peek(99)).toBe(number);
    });
    expect(memories).not.toHaveBeenCalled();
  });

  it('keeps its data as it grows, and adds only zeros', () => {
    const memory = create(10);
    memory.bytes[DATA_START + 9] = 7;
    for (const size of [1000, MEGABYTE, 4 * MEGABYTE]) {
      create(2000).bytes.fill(1, DATA_START, DATA_START + 2000);
      memory.grow(size);
      expect(memory.kernel.peek(9)).toBe(7);
      expect(memory.bytes.subarray(DATA_START + 10, DATA_START + size).includes(1)).toBe(false);
      expect(memory.kernel.peek(size - 1)).toBe(0);
    }
  });

  it('refuses to pass its limit, or that of WebAssembly', () => {
    expect(() => create(MEGABYTE + 1, MEGABYTE)).toThrow('limit of 1 MB');
    expect(() => create(2 ** 33, 2 ** 34)).toThrow('limit of 4096 MB');
  });

  it('stays whole when the system refuses memory', () => {
    const memory = create(10);
    memory.bytes[DATA_START] = 7;
    jest.spyOn(WebAssembly, 'Memory').mockImplementation(() => {
      throw new RangeError('could not allocate memory');
    });
    expect(() => memory.grow(MEGABYTE)).toThrow(OutOfMemory);
    expect(() => memory.grow(MEGABYTE)).toThrow('this computer');
    expect([memory.size, memory.kernel.peek(0)]).toEqual([10, 7]);
  });
});
