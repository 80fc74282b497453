import { everyByte, i32, v128, ZERO_VECTOR, type Code } from '../../kernel/instructions';

/** A cell's next state, from the address of the tree's root and the states of its inputs. */
export const emitWalk = (root: Code, states: readonly Code[]): Code =>
  states.reduce((node, state) => i32.load(i32.add(node, i32.shl(state, 2))), root);

/** The cells whose state is none of some. Plane p holds bit p of each state. */
export function emitOutside(states: readonly number[], planes: readonly Code[]): Code {
  if (states.length === 0) return everyByte(0xff);
  if (states.length === 2 ** planes.length) return ZERO_VECTOR;
  const half = 2 ** (planes.length - 1);
  const top = planes[planes.length - 1];
  const low = states.filter((state) => state < half);
  const high = states.filter((state) => state >= half).map((state) => state - half);
  const outside = (part: readonly number[]): Code => emitOutside(part, planes.slice(0, -1));
  if (low.join() === high.join()) return outside(low);
  if (high.length === 0) return low.length === half ? top : v128.or(top, outside(low));
  return v128.or(v128.and(top, outside(high)), v128.andNot(outside(low), top));
}
