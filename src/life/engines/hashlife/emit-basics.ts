import { threadLocal, type FunctionBody, type Local } from '../../kernel/assembler';
import { codeOf, i32, type Code, type Operand } from '../../kernel/instructions';
import { WALKER } from './layout';

// The instructions that HashLife needs beyond those of the stepping kernels.

export const rotateLeft = (value: Code, bits: number): Code => [value, codeOf(bits), 0x77];
export const equalLanes = (a: Code, b: Code): Code => [a, b, 0xfd, 0x37];

export const clear = (from: Code, bytes: Code): Code => [from, codeOf(0), bytes, 0xfc, 0x0b, 0];

/** The memory of the walker that this thread runs. */
export const own = {
  address: (offset: number): Code => i32.add(threadLocal.value, offset),
  load: (name: keyof typeof WALKER): Code => i32.load(threadLocal.value, WALKER[name]),
  store: (name: keyof typeof WALKER, value: Operand): Code =>
    i32.store(threadLocal.value, value, WALKER[name]),
};

/** Visits the addresses from `first` up to `end`. There is at least one. */
export function forEach(
  body: FunctionBody,
  first: Operand,
  end: Code,
  stride: number,
  statements: (address: Local) => void,
): void {
  const address = body.local('i32', first);
  const limit = body.local('i32', end);
  body.repeat(() => {
    statements(address);
    body.increase(address, stride);
    return i32.lt(address, limit);
  });
}
