export type Operation = 'and' | 'andNot' | 'or' | 'xor';

/** Boolean gates on wires of some kind: vectors in a kernel, or truth tables in the synthesiser. */
export type Gate<Wire> = (operation: Operation, a: Wire, b: Wire) => Wire;

/** `sideOnes` and `sideTwos` are the bits of west + east, and `ones` and `twos` those of all three. */
export const ROW_WIRES = [
  'west',
  'centre',
  'east',
  'sideOnes',
  'sideTwos',
  'ones',
  'twos',
] as const;

/** Three cells side by side, with the sums that the three blocks which contain them can share. */
export type Row<Wire> = Readonly<Record<(typeof ROW_WIRES)[number], Wire>>;

/** The rows above, of and below a cell. */
export type Block<Wire> = readonly [Row<Wire>, Row<Wire>, Row<Wire>];

/** Two rows, with the rows above and below them. */
export type DoubleBlock<Wire> = readonly [Row<Wire>, Row<Wire>, Row<Wire>, Row<Wire>];

/** Gives the earlier result when a gate is asked for again. */
export function sharingGates<Wire>(gate: Gate<Wire>): Gate<Wire> {
  const numbers = new Map<Wire, number>();
  const results = new Map<string, Wire>();
  const numberOf = (wire: Wire): number => {
    if (!numbers.has(wire)) numbers.set(wire, numbers.size);
    return numbers.get(wire) as number;
  };
  return (operation, a, b) => {
    const x = numberOf(a);
    const y = numberOf(b);
    const key = operation === 'andNot' || x < y ? `${x}${operation}${y}` : `${y}${operation}${x}`;
    if (!results.has(key)) results.set(key, gate(operation, a, b));
    return results.get(key) as Wire;
  };
}

/** The low and the high bit of a + b + c. */
export function addThree<Wire>(gate: Gate<Wire>, a: Wire, b: Wire, c: Wire): [Wire, Wire] {
  const odd = gate('xor', a, b);
  return [gate('xor', odd, c), gate('or', gate('and', a, b), gate('and', odd, c))];
}

export function sumRow<Wire>(gate: Gate<Wire>, west: Wire, centre: Wire, east: Wire): Row<Wire> {
  const sideOnes = gate('xor', west, east);
  const sideTwos = gate('and', west, east);
  const ones = gate('xor', sideOnes, centre);
  const twos = gate('or', sideTwos, gate('and', sideOnes, centre));
  return { west, centre, east, sideOnes, sideTwos, ones, twos };
}

export function mapRow<From, To>(row: Row<From>, change: (wire: From) => To): Row<To> {
  const entries = ROW_WIRES.map((name) => [name, change(row[name])]);
  return Object.fromEntries(entries) as Record<keyof Row<To>, To>;
}
