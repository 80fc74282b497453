import { countBits } from '../common/integers';

export type Neighbourhood = 'moore' | 'hexagonal' | 'von-neumann';

/**
 * Every rule is one table of 512 results. The index is the 3 × 3 block of live (state 1) cells,
 * read as a binary number from north-west (256) through the centre (16) to south-east (1).
 */
export interface Rule {
  /** The canonical spelling, without edges. */
  readonly name: string;
  readonly table: Uint8Array;
  /** 2, or up to 256 for a Generations rule, whose states from 2 up are dying. */
  readonly states: number;
  readonly neighbourhood: Neighbourhood;
}

export const CENTRE = 16;

/** The bits of a table index that are neighbours. */
export const NEIGHBOUR_BITS: Readonly<Record<Neighbourhood, number>> = {
  moore: 0b111_101_111,
  hexagonal: 0b110_101_011,
  'von-neumann': 0b010_101_010,
};

/** The nine cells of a block, each with its bit in a table index. */
export const BLOCK: readonly { dx: number; dy: number; bit: number }[] = Array.from(
  { length: 9 },
  (_, place) => ({ dx: (place % 3) - 1, dy: Math.floor(place / 3) - 1, bit: 256 >> place }),
);

/** Gives a function that moves each cell of a block to a new offset, as a rotation does. */
export function blockMover(
  move: (dx: number, dy: number) => readonly number[],
): (block: number) => number {
  const bits = BLOCK.map(({ dx, dy }) => move(dx, dy)).map(([x, y]) => BLOCK[4 + 3 * y + x].bit);
  return (block) => BLOCK.reduce((sum, { bit }, at) => (block & bit ? sum | bits[at] : sum), 0);
}

export function neighbourOffsets(rule: Rule): typeof BLOCK {
  return BLOCK.filter(({ bit }) => bit & NEIGHBOUR_BITS[rule.neighbourhood]);
}

/**
 * The tables that engines apply: from an even generation, and from an odd one. Both keep empty
 * space empty. Under B0 the whole background comes alive, so we store the cells that differ from it.
 * The two are the same object unless the background alternates.
 */
export function storedTables({ table }: Rule): readonly [Uint8Array, Uint8Array] {
  if (!table[0]) return [table, table];
  if (table[511]) {
    const inverse = table.map((_, index) => 1 - table[511 - index]);
    return [inverse, inverse];
  }
  return [table.map((result) => 1 - result), table.map((_, index) => table[511 - index])];
}

/**
 * A table's results for a dead and for a live cell, each listed by the number of live neighbours.
 * Null if the table also depends on where the neighbours are.
 */
export function resultsByCount(rule: Rule, table = rule.table): number[][] | null {
  const results: number[][] = [[], []];
  const fits = table.every((result, block) => {
    const count = countBits(block & NEIGHBOUR_BITS[rule.neighbourhood]);
    return (results[block & CENTRE ? 1 : 0][count] ??= result) === result;
  });
  return fits ? results : null;
}

/** A cell's next state, given the table's result for its block. */
export function nextState(state: number, result: number, states: number): number {
  if (state === 0) return result;
  return state === 1 && result ? 1 : (state + 1) % states;
}

/** Whether a rule is spelled with a number of states, even 2. Golly keeps such rules apart. */
export function isGenerations({ name }: Rule): boolean {
  return !/^(B|MAP(.{6}|.{22}|.{86})$)/.test(name);
}
