import type { FunctionBody, Local } from '../../kernel/assembler';
import { codeOf, i32, type Code, type Operand } from '../../kernel/instructions';

// The instructions that HashLife needs beyond those of the stepping kernels.

export const rotateLeft = (value: Code, bits: number): Code => [value, codeOf(bits), 0x77];
export const equalLanes = (a: Code, b: Code): Code => [a, b, 0xfd, 0x37];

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
