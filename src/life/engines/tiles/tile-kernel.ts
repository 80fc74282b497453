import { Assembler, type Call } from '../../kernel/assembler';
import { RecentCache } from '../../kernel/cache';
import { i32, i8x16, shuffleLanes, v128 } from '../../kernel/instructions';
import { DATA_START } from '../../kernel/kernel-memory';
import { defineTileTools, PLANE_BYTES, upTo, type TileTools } from '../../kernel/tile-tools';
import { transposeTable } from '../../kernel/transpose';
import { planesFor } from '../../patterns/tile';
import { storedTables, type Rule } from '../../rules/rule';
import { TileStepWriter } from './emit-tile-step';
import { ABSENT, bufferOffset, COUNTS, FLAGGED, LINKS, recordBytes } from './record';

/** Words of scratch in which `stepDue` leaves its work done, and its last tile's `Directions`. */
export const WORK_DONE = 0;
export const LAST_DIRECTIONS = 1;

/** What a step costs for each plane of a tile, in vectors. */
export const PLANE_COST = 64;

export type TileKernel = TileTools & {
  /** Copy a tile from a pattern's order of rows into a record's, and back. */
  zip(from: number, to: number): void;
  unzip(from: number, to: number): void;
  /**
   * Steps the tiles in the set `due`, from `slot` up to `end`, and takes them out of it. It adds
   * those that can see a change to `dueNext`, and those that had none to `resting`. It stops early
   * when the allowance is spent, or after a tile that woke `ABSENT`. Returns where to go on.
   */
  stepDue(
    slot: number,
    end: number,
    parity: number,
    due: number,
    dueNext: number,
    resting: number,
    allowance: number,
  ): number;
};

function defineStepDue(assembler: Assembler, planes: number, steps: Call[]): void {
  assembler.define('stepDue', 7, (body, slot, end, parity, due, dueNext, resting, allowance) => {
    const even = bufferOffset(planes, 0);
    const odd = bufferOffset(planes, 1);
    const from = body.local('i32', i32.add(even, i32.mul(parity, odd - even)));
    const to = body.local('i32', i32.sub(even + odd, from));
    const done = body.local('i32');
    const directions = body.local('i32');

    const stepTile = (): void => {
      const record = body.local('i32', i32.add(i32.mul(slot, recordBytes(planes)), DATA_START));
      const run = (step: Call) => (): void => body.set(directions, step(record, from, to));
      if (steps.length === 1) run(steps[0])();
      else body.when(parity, run(steps[1]), run(steps[0]));
      body.emit(i32.store8(i32.add(due, slot), 0));
      // Which neighbours wake is hard to predict, so there is no branch: the others count as slot 0.
      for (const direction of upTo(9)) {
        const wakes = i32.and(i32.shr(directions, direction), 1);
        const neighbour = i32.mul(i32.load(record, LINKS + 4 * direction), wakes);
        body.emit(i32.store8(i32.add(dueNext, neighbour), FLAGGED));
      }
      body.when(
        directions,
        () => body.emit(i32.store(i32.sub(record, i32.shl(parity, 2)), 0, COUNTS + 4)),
        () => body.emit(i32.store8(i32.add(resting, slot), FLAGGED)),
      );
      body.increase(done, planes * PLANE_COST);
    };
    const skipSleepers = (): void => {
      const flags = i8x16.bitmask(v128.load(i32.add(due, slot), 1));
      body.increase(slot, i32.ctz(i32.or(flags, 1 << 16)));
      body.increase(done, 1);
    };

    body.repeat(() => {
      body.when(i32.load8(i32.add(due, slot)), stepTile, skipSleepers);
      body.increase(slot, 1);
      const mayGoOn = i32.and(i32.lt(slot, end), i32.lt(done, allowance));
      return i32.and(mayGoOn, i32.eqz(i32.load8(dueNext, ABSENT)));
    });
    body.emit(i32.store(4 * WORK_DONE, done));
    body.emit(i32.store(4 * LAST_DIRECTIONS, directions));
    return slot;
  });
}

function defineRowOrders(assembler: Assembler, planes: number): void {
  // Where rows 0, 1, 32 and 33 lie, as two vectors, and how far on the next such four.
  const zipped = { offsets: [0, 16], stride: 32 };
  const plain = { offsets: [0, PLANE_BYTES / 2], stride: 16 };
  for (const [name, source, target] of [
    ['zip', plain, zipped],
    ['unzip', zipped, plain],
  ] as const) {
    assembler.define(name, 2, (body, from, to) =>
      body.times(16, () => {
        for (let plane = 0; plane < planes * PLANE_BYTES; plane += PLANE_BYTES) {
          const [a, b] = source.offsets.map((at) =>
            body.local('v128', v128.load(from, plane + at)),
          );
          target.offsets.forEach((at, lane) =>
            body.emit(v128.store(to, shuffleLanes(a, b, [lane, lane + 2]), plane + at)),
          );
        }
        body.increase(from, source.stride);
        body.increase(to, target.stride);
      }),
    );
  }
}

const modules = new RecentCache<WebAssembly.Module>();

/** A module that exports a `TileKernel`. A `narrow` one allows tiles of less than 64 columns. */
export function tileModule(rule: Rule, narrow: boolean, transposed: boolean): WebAssembly.Module {
  return modules.get(`${rule.name} ${narrow} ${transposed}`, () => {
    const assembler = new Assembler();
    const planes = planesFor(rule.states - 1);
    const tables = [...new Set(storedTables(rule))];
    const steps = (transposed ? tables.map(transposeTable) : tables).map((table, parity) =>
      assembler.define(`step${parity}`, 3, (body, record, from, to) =>
        new TileStepWriter(body, record, table, rule.states, narrow).write(from, to),
      ),
    );
    defineStepDue(assembler, planes, steps);
    defineRowOrders(assembler, planes);
    defineTileTools(assembler, planes);
    return assembler.compile();
  });
}
