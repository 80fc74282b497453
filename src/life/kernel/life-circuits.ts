import { LIFE } from '../rules/life';
import { addThree, type Block, type DoubleBlock, type Gate, type Row } from './logic';

export const isLife = (table: Uint8Array): boolean =>
  table.every((result, block) => result === LIFE.table[block]);

/** B3/S23: exactly one of the count's four twos is set, and its one is set or the cell lives. */
export function life<Wire>(gate: Gate<Wire>, [above, middle, below]: Block<Wire>): Wire {
  const [one, carry] = addThree(gate, above.ones, below.ones, middle.sideOnes);
  const odd = gate('xor', gate('xor', above.twos, below.twos), gate('xor', middle.sideTwos, carry));
  const many = gate('or', gate('and', above.twos, below.twos), gate('and', middle.sideTwos, carry));
  return gate('and', gate('andNot', odd, many), gate('or', one, middle.centre));
}

/**
 * B3/S23 for two rows at once, in 24 gates. Six of them sum up the two rows, which both blocks
 * contain. The circuit comes from a computer search, so its wires have no neat meanings; its spec
 * tries every input.
 */
export function lifeTwice<Wire>(
  gate: Gate<Wire>,
  [above, upper, lower, below]: DoubleBlock<Wire>,
): [Wire, Wire] {
  const pairOnes = gate('xor', upper.ones, lower.ones);
  const carry = gate('and', upper.ones, lower.ones);
  const lowerTwos = gate('xor', carry, lower.twos);
  const anyTwos = gate('or', lowerTwos, gate('xor', carry, upper.twos));
  const oddTwos = gate('xor', lowerTwos, upper.twos);

  const next = (centre: Wire, third: Row<Wire>): Wire => {
    const oddOrAlive = gate('or', gate('xor', pairOnes, third.ones), centre);
    const anyOnes = gate('or', pairOnes, third.ones);
    const twos = gate('xor', anyOnes, third.twos);
    const inRange = gate('xor', anyTwos, gate('and', anyOnes, third.twos));
    return gate('andNot', gate('and', oddOrAlive, inRange), gate('xor', oddTwos, twos));
  };
  return [next(upper.centre, above), next(lower.centre, below)];
}
