import { finish, type Task } from '../common/task';
import { BLOCK } from '../rules/rule';
import { RecentCache } from './cache';
import { isLife, life } from './life-circuits';
import {
  addThree,
  mapRow,
  ROW_WIRES,
  sharingGates,
  sumRow,
  type Block,
  type DoubleBlock,
  type Gate,
  type Row,
} from './logic';
import { combineTables, Network, type Circuit, type Step, type TruthTable } from './network';
import { Synthesis } from './synthesis';

const EMPTY_ROW = sumRow(() => 0, 0, 0, 0);

/** A circuit's inputs. */
const inputsOf = <Wire>(block: Block<Wire>): Wire[] =>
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
  // These three start with the middle and the lower row, as two rows of results can share that work.
  (gate, [above, { centre, ones, twos }, below]) => [
    centre,
    ...addThree(gate, ones, below.ones, above.ones),
    ...addThree(gate, twos, below.twos, above.twos),
  ],
  (gate, [above, { centre, ones, twos }, below]) => {
    const [one, carry] = addThree(gate, ones, below.ones, above.ones);
    const [two, four] = addThree(gate, twos, below.twos, above.twos);
    const odd = gate('xor', carry, two);
    const majority = gate('xor', carry, gate('and', odd, gate('xor', one, carry)));
    return [centre, one, four, odd, majority, gate('xor', odd, centre)];
  },
  (gate, [above, { centre, ones, twos }, below]) => {
    const pairOnes = gate('xor', ones, below.ones);
    return [
      centre,
      gate('xor', pairOnes, above.ones),
      gate('and', pairOnes, above.ones),
      above.twos,
      ...addThree(gate, twos, below.twos, gate('and', ones, below.ones)),
    ];
  },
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
  for (let at = 0; at < cases.length; at++) if (holds(cases[at])) table[at >> 5] |= 1 << at;
  return table;
}

/** Each cell's value in all 512 blocks. The low five bits of a block count within a word. */
const CELLS = BLOCK.map(({ bit }) => {
  const withinWord = [0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000][Math.log2(bit)];
  return new Int32Array(16).map((_, word) => withinWord ?? ((word << 5) & bit ? -1 : 0));
});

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
  for (let block = 0; block < table.length; block++) {
    let key = 0;
    for (let at = 0; at < wires.length; at++)
      key = 2 * key + ((wires[at][block >> 5] >>> block) & 1);
    if (table[cases.get(key) ?? block] !== table[block]) return null;
    cases.set(key, block);
  }
  return [...cases.values()];
}

/**
 * Bounds a search by work and not by time, so that a rule always gets the same circuits. Each basis
 * gets one attempt at least.
 */
const EFFORT = { count: 2000, arrangement: 5000 };

function* search(table: Uint8Array, basis: Basis, maxEffort: number): Task<Circuit[]> {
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
  const on = truthTable(cases, (at) => table[at]);
  const off = truthTable(cases, (at) => 1 - table[at]);
  let seed = 1;
  const random = (): number => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
  const found: Circuit[] = [];
  for (let effort = 0; effort <= maxEffort;) {
    const attempt = new Network([...tables], [...network.steps]);
    const synthesis = new Synthesis(attempt, [...wires], random);
    found.push(attempt.extract(synthesis.build(on, off)));
    effort += synthesis.effort + tables.length;
    yield;
  }
  return found;
}

/** Whether a block has the same result upside down. */
export const mirrors = (table: Uint8Array): boolean =>
  table.every((result, at) => result === table[((at & 7) << 6) | (at & 0o70) | (at >> 6)]);

/** A circuit's result for a block, or null if that is always 0. */
export function applyCircuit<Wire>(
  gate: Gate<Wire>,
  { steps, output }: Circuit,
  block: Block<Wire>,
): Wire | null {
  const wires = inputsOf(block);
  for (const { operation, a, b } of steps) wires.push(gate(operation, wires[a], wires[b]));
  return output === null ? null : wires[output];
}

/** The blocks of two rows. With the second upside down, both have those rows in the same two places. */
export function blocksOf<Wire>(
  [above, upper, lower, below]: DoubleBlock<Wire>,
  mirrored: boolean,
): Block<Wire>[] {
  return [[above, upper, lower], mirrored ? [below, lower, upper] : [upper, lower, below]];
}

/** In instructions. On x86, V8 copies the second input of an `andNot` if it is needed again. */
function costOfTwoRows(circuit: Circuit, mirrored: boolean): number {
  const steps: Step[] = [];
  let wires = 0;
  const row = (): Row<number> => mapRow(EMPTY_ROW, () => wires++);
  const gate = sharingGates<number>((operation, a, b) => {
    steps.push({ operation, a, b });
    return wires++;
  });
  for (const block of blocksOf([row(), row(), row(), row()], mirrored)) {
    applyCircuit(gate, circuit, block);
  }
  const lastUse: number[] = [];
  steps.forEach(({ a, b }, at) => (lastUse[a] = lastUse[b] = at));
  const copies = steps.filter(({ operation, b }, at) => operation === 'andNot' && lastUse[b] > at);
  return steps.length + copies.length / 2;
}

function* synthesise(table: Uint8Array, isThorough: boolean): Task<Circuit> {
  if (!table.includes(1)) return { steps: [], output: null };
  if (isLife(table)) {
    const { network, block } = emptyNetwork();
    return network.extract(life(network.gate, block));
  }
  const found: Circuit[] = [];
  for (const basis of COUNTS)
    found.push(...(yield* search(table, basis, isThorough ? EFFORT.count : 0)));
  for (const basis of found.length ? [] : ARRANGEMENTS) {
    found.push(...(yield* search(table, basis, isThorough ? EFFORT.arrangement : 0)));
  }
  const mirrored = mirrors(table);
  const costs: number[] = [];
  for (const circuit of found) yield void costs.push(costOfTwoRows(circuit, mirrored));
  return found[costs.indexOf(Math.min(...costs))];
}

const circuits = new RecentCache<{ circuit: Circuit; isImproved?: boolean }>();

const entryFor = (table: Uint8Array): ReturnType<typeof circuits.get> =>
  circuits.get(table.join(''), () => ({
    circuit: finish(synthesise(table, false)),
  }));

/** The best circuit so far for a table that keeps empty space empty, as those of `storedTables` do. */
export const circuitFor = (table: Uint8Array): Circuit => entryFor(table).circuit;

/** Searches for a smaller circuit than the first. Says whether code should be emitted again. */
export function* improveCircuit(table: Uint8Array): Task<boolean> {
  const entry = entryFor(table);
  if (entry.isImproved !== undefined) return entry.isImproved;
  const circuit = yield* synthesise(table, true);
  const [before, after] = [entry.circuit, circuit].map((each) =>
    costOfTwoRows(each, mirrors(table)),
  );
  if (after < before) entry.circuit = circuit;
  return (entry.isImproved = after < before);
}
