import type { Assembler, Call } from '../../kernel/assembler';
import { RecentCache } from '../../kernel/cache';
import { i32, i8x16, select, shuffleLanes, v128 } from '../../kernel/instructions';
import { DATA_START } from '../../kernel/kernel-memory';
import { logicOf, type NearRule } from '../../kernel/rule-logic';
import { RuleProgram } from '../../kernel/rule-program';
import { defineTileTools, PLANE_BYTES, upTo, type TileTools } from '../../kernel/tile-tools';
import { TileStepWriter } from './emit-tile-step';
import {
  ABSENT_LINKS,
  bufferOffset,
  COUNTS,
  FLAGGED,
  GROWING,
  LINKS,
  recordBytes,
  RESTING,
  SINK,
  WANTED_LINKS,
} from './record';

/** What a step costs for each plane of a tile, in vectors. */
export const PLANE_COST = 64;

export type TileKernel = TileTools & {
  /** Copy a tile from a pattern's order of rows into a record's, and back. */
  zip(from: number, to: number): void;
  unzip(from: number, to: number): void;
  /** The first slot of a set from `slot` on. If there is none before `end`, it is `end` or more. */
  findInSet(set: number, slot: number, end: number): number;
};

/**
 * Defines `stepRange`, which steps the tiles that are due among some slots, and returns how many.
 * It makes those that can see a change due in the next step. A thread writes only to the records of
 * its own slots, and sets flags of others that nobody reads or clears before the next step.
 */
function defineStepRange(assembler: Assembler, planes: number, steps: Call[]): void {
  const findInSet = assembler.define('findInSet', 3, (body, set, slot, end) => {
    body.repeat(() => {
      const flags = body.local('i32', i8x16.bitmask(v128.load(i32.add(set, slot))));
      body.increase(slot, i32.ctz(i32.or(flags, 1 << 16)));
      return i32.and(i32.eqz(flags), i32.lt(slot, end));
    });
    return slot;
  });

  assembler.define('stepRange', 5, (body, slot, end, parity, sets, setBytes) => {
    const [due, dueNext, resting, growing] = [parity, i32.eqz(parity), RESTING, GROWING].map(
      (set) => body.local('i32', i32.add(sets, i32.mul(set, setBytes))),
    );
    const even = bufferOffset(planes, 0);
    const odd = bufferOffset(planes, 1);
    const from = body.local('i32', i32.add(even, i32.mul(parity, odd - even)));
    const to = body.local('i32', i32.sub(even + odd, from));
    const stepped = body.local('i32');
    const directions = body.local('i32');
    const record = body.local('i32');

    const wakeNeighbours = (): void => {
      body.emit(i32.store(i32.sub(record, i32.shl(parity, 2)), 0, COUNTS + 4));
      // Which neighbours wake is hard to predict, so there is no branch: the others' flags go nowhere.
      for (const direction of upTo(9)) {
        const flag = i32.add(dueNext, i32.load(record, LINKS + 4 * direction));
        const wakes = i32.and(directions, 1 << direction);
        body.emit(i32.store8(select(wakes, flag, i32.add(record, SINK)), FLAGGED));
      }
      const wanted = body.local('i32', i32.and(directions, i32.load(record, ABSENT_LINKS)));
      body.when(wanted, () => {
        body.emit(i32.store(record, wanted, WANTED_LINKS));
        body.emit(i32.store8(i32.add(growing, slot), FLAGGED));
      });
    };
    const stepTile = (): void => {
      body.set(record, i32.add(i32.mul(slot, recordBytes(planes)), DATA_START));
      const run = (step: Call) => (): void => body.set(directions, step(record, from, to));
      if (steps.length === 1) run(steps[0])();
      else body.when(parity, run(steps[1]), run(steps[0]));
      body.emit(i32.store8(i32.add(due, slot), 0));
      body.when(directions, wakeNeighbours, () =>
        body.emit(i32.store8(i32.add(resting, slot), FLAGGED)),
      );
      body.increase(stepped, 1);
      body.increase(slot, 1);
    };

    body.repeat(() => {
      body.when(i32.load8(i32.add(due, slot)), stepTile, () =>
        body.set(slot, findInSet(due, slot, end)),
      );
      return i32.lt(slot, end);
    });
    return stepped;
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

const programs = new RecentCache<RuleProgram>();

/** The code of a `TileKernel`. A `narrow` one allows tiles of less than 64 columns. */
export function tileProgram(rule: NearRule, narrow: boolean, transposed: boolean): RuleProgram {
  return programs.get(`${rule.id} ${narrow} ${transposed}`, () => {
    const logic = logicOf(rule, transposed);
    const { planes } = logic;
    return new RuleProgram(logic, (assembler) => {
      const steps = logic.steps.map((step) =>
        assembler.define('', 3, (body, record, from, to) =>
          new TileStepWriter(body, record, step, planes, narrow).write(from, to),
        ),
      );
      defineStepRange(assembler, planes, steps);
      defineRowOrders(assembler, planes);
      defineTileTools(assembler, planes);
    });
  });
}
