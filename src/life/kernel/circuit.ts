import { BLOCK } from '../rules/rule';
import { RecentCache } from './cache';
import { isLife, life } from './life-circuits';
import { addThree, mapRow, ROW_WIRES, sumRow, type Block, type Gate, type Row } from './logic';
import { combineTables, Network, type Circuit, type TruthTable } from './network';
import { Synthesis } from './synthesis';

/** A circuit's inputs. */
export const inputsOf = <Wire>(block: Block<Wire>): Wire[] =>
  block.flatMap((row) => ROW_WIRES.map((name) => row[name]));

/** Names wires from which a rule's result may follow, and adds the gates that they need. */
type Basis = (gate: Gate<number>, block: Block<number>) => number[];

/** Counts of the neighbourhoods. Each serves only the rules that depend on nothing else. */
const COUNTS: Basis[] = [
  (gate, [above, { centre, sideOnes, sideTwos }, below]) => [
    centre,
    ...addThree(gate, above.ones, below.ones, sideOnes),
    ...addThree(gate, above.twos, below.twos, sideTwos),
  ],
  (gate, [above, { centre, ones, twos }, below]) => [
    centre,
    ...addThree(gate, above.ones, below.ones, ones),
    ...addThree(gate, above.twos, below.twos, twos),
  ],
  (gate, [above, { centre, sideOnes, sideTwos }, below]) => [
    centre,
    sideTwos,
    ...addThree(gate, above.centre, below.centre, sideOnes),
  ],
  (gate, [above, { centre, west, east }, below]) => [
    centre,
    ...addThree(gate, above.west, above.centre, west),
    ...addThree(gate, below.east, below.centre, east),
  ],
];

/** These serve every rule. The second suits one that is a count with a few exceptions. */
const ARRANGEMENTS: Basis[] = [
  (_gate, block) => inputsOf(block),
  (gate, block) => {
    const [, ones, carry, twos, fours] = COUNTS[0](gate, block);
    const [above, middle, below] = block;
    const sides = gate('or', middle.west, middle.east);
    return [
      ...inputsOf(block),
      ...[ones, carry, twos, fours, gate('xor', carry, twos)],
      gate('xor', fours, gate('and', carry, twos)),
      gate('or', sides, gate('or', above.centre, below.centre)),
      ...addThree(gate, above.centre, below.centre, middle.sideOnes),
    ];
  },
];

function truthTable(cases: readonly number[], holds: (block: number) => number): TruthTable {
  const table = new Int32Array(Math.ceil(cases.length / 32));
  cases.forEach((block, at) => (table[at >> 5] |= (holds(block) ? 1 : 0) << (at & 31)));
  return table;
}

const ALL_BLOCKS = Array.from({ length: 512 }, (_, block) => block);
const CELLS = BLOCK.map(({ bit }) => truthTable(ALL_BLOCKS, (block) => block & bit));

/** A network of nothing but the inputs, with a case for each of the 512 blocks. */
function emptyNetwork(): { network: Network; block: Block<number> } {
  const byRow = <Wire>(make: (row: number) => Row<Wire>): Block<Wire> => [
    make(0),
    make(1),
    make(2),
  ];
  const tables = byRow((row) =>
    sumRow(combineTables, CELLS[3 * row], CELLS[3 * row + 1], CELLS[3 * row + 2]),
  );
  const inputs = inputsOf(tables);
  const block = byRow((row) => mapRow(tables[row], (table) => inputs.indexOf(table)));
  return { network: new Network(inputs), block };
}

/** One block for each combination of the wires' values, or null if those do not settle the result. */
function distinctCases(table: Uint8Array, wires: TruthTable[]): number[] | null {
  const cases = new Map<number, number>();
  for (const block of ALL_BLOCKS) {
    const key = wires.reduce((sum, wire) => 2 * sum + ((wire[block >> 5] >>> block) & 1), 0);
    if (table[cases.get(key) ?? block] !== table[block]) return null;
    cases.set(key, block);
  }
  return [...cases.values()];
}

/** Bounds a search by work and not by time, so that a rule always gets the same circuit. */
const EFFORT = { count: 2000, arrangement: 5000 };

function search(table: Uint8Array, basis: Basis, mostEffort: number): Circuit[] {
  const { network, block } = emptyNetwork();
  const wires = basis(network.gate, block);
  const cases = distinctCases(
    table,
    wires.map((wire) => network.tables[wire]),
  );
  if (!cases) return [];
  const tables = network.tables.map((wire) =>
    truthTable(cases, (at) => (wire[at >> 5] >>> at) & 1),
  );
  const [on, off] = [
    truthTable(cases, (at) => table[at]),
    truthTable(cases, (at) => 1 - table[at]),
  ];
  let seed = 1;
  const random = (): number => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const found: Circuit[] = [];
  for (let effort = 0; effort < mostEffort;) {
    const attempt = new Network([...tables], [...network.steps]);
    const synthesis = new Synthesis(attempt, [...wires], random);
    found.push(attempt.extract(synthesis.build(on, off)));
    effort += synthesis.effort + tables.length;
  }
  return found;
}

function synthesise(table: Uint8Array): Circuit {
  if (!table.includes(1)) return { steps: [], output: null };
  if (isLife(table)) {
    const { network, block } = emptyNetwork();
    return network.extract(life(network.gate, block));
  }
  const counting = COUNTS.flatMap((basis) => search(table, basis, EFFORT.count));
  const found = counting.length
    ? counting
    : ARRANGEMENTS.flatMap((basis) => search(table, basis, EFFORT.arrangement));
  return found.reduce((best, next) => (next.steps.length < best.steps.length ? next : best));
}

const circuits = new RecentCache<Circuit>();

/** A small circuit for a table that keeps empty space empty, as those of `storedTables` do. */
export function circuitFor(table: Uint8Array): Circuit {
  return circuits.get(table.join(''), () => synthesise(table));
}
