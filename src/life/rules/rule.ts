import { countBits } from '../common/integers';

export type Neighbourhood = 'moore' | 'hexagonal' | 'von-neumann';

export interface Offset {
  readonly dx: number;
  readonly dy: number;
}

interface Common {
  /** The canonical spelling, without edges. */
  readonly name: string;
  /** Equal for equal rules. It is the name, and for a rule from a file also a digest of that. */
  readonly id: string;
  readonly states: number;
  /** How far the farthest neighbour is, along either axis. */
  readonly range: number;
}

/**
 * One table of 512 results. The index is the 3 × 3 block of live (state 1) cells, read as a binary
 * number from north-west (256) through the centre (16) to south-east (1). States from 2 up are dying.
 */
export interface LifeLikeRule extends Common {
  readonly kind: 'life-like';
  readonly table: Uint8Array;
  readonly neighbourhood: Neighbourhood;
  /** It is spelled with a number of states, even 2. Golly keeps such rules apart. */
  readonly isGenerations: boolean;
}

/** A two-state rule with marks. The odd states are alive. */
export interface HistoryRule extends Common {
  readonly kind: 'history';
  readonly base: LifeLikeRule;
  readonly neighbourhood: Neighbourhood;
}

/** The counts from one number to another, both included. */
export type Interval = readonly [least: number, most: number];

/** Larger than Life. As under Generations, states from 2 up are dying. */
export interface LtlRule extends Common {
  readonly kind: 'ltl';
  readonly neighbourhood: 'moore' | 'von-neumann' | 'circular';
  readonly countsItself: boolean;
  readonly birth: readonly Interval[];
  readonly survival: readonly Interval[];
}

/**
 * A node is a run of `nodes`, with an entry for each state. The state of each input in turn picks an
 * entry, which is the start of the next node. After the last input it is the next state.
 */
export interface DecisionTree {
  readonly inputs: readonly Offset[];
  readonly nodes: Int32Array;
  readonly root: number;
}

/** Any function of a cell and its neighbours, from a rule file or built in. */
export interface TableRule extends Common {
  readonly kind: 'table';
  readonly neighbourhood: Neighbourhood;
  readonly tree: DecisionTree;
  /** By state, as far as they are given. Colours are `#rrggbb`. */
  readonly colours: readonly (string | undefined)[];
  readonly stateNames: readonly (string | undefined)[];
  /** The way in which each state points, if it is an arrow or an ant. */
  readonly headings?: readonly (Offset | undefined)[];
  /** The text that it was read from, which travels with a board. A built-in rule has none. */
  readonly file?: string;
}

export type Rule = LifeLikeRule | HistoryRule | LtlRule | TableRule;

/** A rule as the page sees it in every frame. A table's tree and text may take megabytes. */
export type RuleOutline = Exclude<Rule, TableRule> | Omit<TableRule, 'tree' | 'file'>;

export function outlineOf(rule: Rule): RuleOutline {
  if (rule.kind !== 'table') return rule;
  const { kind, name, id, states, range, neighbourhood, colours, stateNames, headings } = rule;
  return { kind, name, id, states, range, neighbourhood, colours, stateNames, headings };
}

/** Only the id of a person's rule has a digest after the name. */
export const isFromFile = (rule: RuleOutline): boolean =>
  rule.kind === 'table' && rule.id !== rule.name;

export const ruleFileOf = (rule: Rule): string | undefined =>
  rule.kind === 'table' ? rule.file : undefined;

export const HISTORY = {
  envelope: 2,
  markedAlive: 3,
  markedDead: 4,
  start: 5,
  wall: 6,
} as const;

export const isAlive = (rule: RuleOutline, state: number): boolean =>
  rule.kind === 'history' ? state % 2 === 1 : state === 1;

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

export function neighbourOffsets(rule: Pick<LifeLikeRule, 'neighbourhood'>): typeof BLOCK {
  return BLOCK.filter(({ bit }) => bit & NEIGHBOUR_BITS[rule.neighbourhood]);
}

/**
 * The tables that engines apply: from an even generation, and from an odd one. Both keep empty
 * space empty. Under B0 the whole background comes alive, so we store the cells that differ from it.
 * The two are the same object unless the background alternates.
 */
export function storedTables({ table }: LifeLikeRule): readonly [Uint8Array, Uint8Array] {
  if (!table[0]) return [table, table];
  if (table[511]) {
    const inverse = table.map((_, index) => 1 - table[511 - index]);
    return [inverse, inverse];
  }
  return [table.map((result) => 1 - result), table.map((_, index) => table[511 - index])];
}

/** Under some B0 rules even and odd generations differ, so only even periods count. */
export const alternates = (rule: RuleOutline): boolean =>
  rule.kind === 'history'
    ? alternates(rule.base)
    : rule.kind === 'life-like' && rule.table[0] === 1 && rule.table[511] === 0;

/**
 * A table's results for a dead and for a live cell, each listed by the number of live neighbours.
 * Null if the table also depends on where the neighbours are.
 */
export function resultsByCount(rule: LifeLikeRule, table = rule.table): number[][] | null {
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
