import type { FunctionBody } from './assembler';
import { applyCircuit, blocksOf, circuitFor, mirrors } from './circuit';
import { v128, ZERO_VECTOR, type Code } from './instructions';
import { isLife, lifeTwice } from './life-circuits';
import { sharingGates, sumRow, type Block, type DoubleBlock, type Gate, type Row } from './logic';

// Every wire here is a vector of 128 cells, in any arrangement. Inputs may be read more than once,
// so they should be locals. Results are new locals, and the compiler drops those that go unused.

function gatesOf(body: FunctionBody): Gate<Code> {
  return (operation, a, b) => body.local('v128', v128[operation](a, b));
}

/** Sums a row of live cells. Do it once, and pass it to each of the three blocks that hold it. */
export function emitRow(body: FunctionBody, west: Code, centre: Code, east: Code): Row<Code> {
  return sumRow(gatesOf(body), west, centre, east);
}

/** The results of one of `storedTables`. With two states, they are the next generation. */
export function emitTable(body: FunctionBody, table: Uint8Array, block: Block<Code>): Code {
  return applyCircuit(gatesOf(body), circuitFor(table), block) ?? ZERO_VECTOR;
}

/** The results for two rows, which may share gates. */
export function emitTableTwice(
  body: FunctionBody,
  table: Uint8Array,
  rows: DoubleBlock<Code>,
): Code[] {
  if (isLife(table)) return lifeTwice(gatesOf(body), rows);
  const gate = sharingGates(gatesOf(body));
  const circuit = circuitFor(table);
  return blocksOf(rows, mirrors(table)).map(
    (block) => applyCircuit(gate, circuit, block) ?? ZERO_VECTOR,
  );
}

/** The cells in state 1. Plane p holds bit p of each state, as in a tile. */
export function emitLive(body: FunctionBody, planes: readonly Code[]): Code {
  const live = planes.reduce((a, b) => v128.andNot(a, b));
  return body.local('v128', live);
}

/** The planes of the next states, given the table's results: `nextState`, 128 cells at a time. */
export function emitNextStates(
  body: FunctionBody,
  states: number,
  planes: readonly Code[],
  result: Code,
): Code[] {
  if (states === 2) return [result];
  const gate = gatesOf(body);
  const [lowest, ...higher] = planes;
  const dying = higher.reduce((a, b) => gate('or', a, b));
  // A cell counts up if it is dying, or if it is alive or born but not both.
  let carry = gate('or', dying, gate('xor', lowest, result));
  // No state above the last occurs, so the last is the only one with all of its bits.
  const last = planes
    .filter((_, bit) => ((states - 1) >> bit) & 1)
    .reduce((a, b) => gate('and', a, b));
  const overflowsByItself = states === 2 ** planes.length;
  return planes.map((plane) => {
    const sum = gate('xor', plane, carry);
    carry = gate('and', plane, carry);
    return overflowsByItself ? sum : gate('andNot', sum, last);
  });
}
