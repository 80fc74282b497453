import fc from 'fast-check';
import { planesFor } from '../patterns/tile';
import { parseRule } from '../rules/parse-rule';
import { nextState, storedTables } from '../rules/rule';
import { Assembler, instantiate, type FunctionBody } from './assembler';
import { emitLive, emitNextStates, emitRow, emitTable, emitTableTwice } from './emit-rule';
import { everyByte, v128, type Code } from './instructions';

/** Runs emitted gates on 512 cases. Bit p of a case's number is its input p; likewise the result. */
function evaluate(emit: (body: FunctionBody, inputs: Code[]) => Code[]): number[] {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const bytes = new Uint8Array(memory.buffer);
  const bits = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  for (let value = 0; value < 512; value++) {
    for (const bit of bits) bytes[64 * bit + (value >> 3)] |= ((value >> bit) & 1) << (value & 7);
  }
  const assembler = new Assembler();
  assembler.define('run', 1, (body, at) => {
    const inputs = bits.map((bit) => body.local('v128', v128.load(at, 64 * bit)));
    emit(body, inputs).forEach((wire, bit) => body.emit(v128.store(at, wire, 1024 + 64 * bit)));
  });
  const { run } = instantiate<{ run(at: number): void }>(assembler.finish().module(), memory);
  [0, 16, 32, 48].forEach((at) => run(at));
  return Array.from({ length: 512 }, (_, value) =>
    bits.reduce(
      (sum, bit) => sum | (((bytes[1024 + 64 * bit + (value >> 3)] >> (value & 7)) & 1) << bit),
      0,
    ),
  );
}

function expectCompiled(table: Uint8Array) {
  const results = evaluate((body, inputs) => {
    const row = (west: number) => emitRow(body, inputs[west], inputs[west - 1], inputs[west - 2]);
    return [emitTable(body, table, [row(8), row(5), row(2)])];
  });
  expect(results).toEqual([...table]);
}

describe('a compiled table', () => {
  it.each([
    'B3/S23',
    'B/S',
    'B/S012345678',
    'B12345678/S012345678',
    'B0/S8',
    'B03/S23',
    'B2/S34H',
    'B13/S012V',
    'B34-c/S34-k',
    'B2-a/S12',
  ])('gives all 512 results of %s', (rule) => {
    storedTables(parseRule(rule)).forEach(expectCompiled);
  });

  it.each(['B3/S23', 'B3678/S34678', 'B34/S34', 'B2-a/S12', 'B2/S34H', 'B13/S012V', 'B/S'])(
    'gives both results of %s for every two rows',
    (rule) => {
      const { table } = parseRule(rule);
      for (let last = 0; last < 8; last++) {
        const results = evaluate((body, inputs) => {
          const row = (west: number) =>
            emitRow(body, inputs[west], inputs[west - 1], inputs[west - 2]);
          const [west, centre, east] = [4, 2, 1].map((bit) => everyByte(last & bit ? 255 : 0));
          return emitTableTwice(body, table, [
            row(8),
            row(5),
            row(2),
            emitRow(body, west, centre, east),
          ]);
        });
        expect(results).toEqual(
          [...table].map((upper, at) => upper + 2 * table[(8 * at + last) % 512]),
        );
      }
    },
  );

  it('gives all results of random counting rules', () => {
    const counts = (most: number) => fc.subarray([...'012345678'.slice(0, most + 1)]);
    const rules = fc
      .constantFrom<[number, string][]>([8, ''], [6, 'H'], [4, 'V'])
      .chain(([most, suffix]) =>
        fc
          .tuple(counts(most), counts(most))
          .map(([b, s]) => `B${b.join('')}/S${s.join('')}${suffix}`),
      );
    fc.assert(
      fc.property(rules, (rule) => storedTables(parseRule(rule)).forEach(expectCompiled)),
      { seed: 1, numRuns: 40 },
    );
  });

  it('gives all results of random tables', () => {
    const results = fc.uint8Array({ minLength: 511, maxLength: 511, max: 1 });
    fc.assert(
      fc.property(results, (rest) => expectCompiled(Uint8Array.of(0, ...rest))),
      { seed: 2, numRuns: 15 },
    );
  });
});

describe('Generations on bit planes', () => {
  it('finds the live cells and the next states, for every number of states', () => {
    for (let states = 2; states <= 256; states++) {
      const planes = planesFor(states - 1);
      const next = evaluate((body, inputs) =>
        emitNextStates(body, states, inputs.slice(0, planes), inputs[8]),
      );
      const all = Array.from({ length: states }, (_, state) => state);
      for (const result of [0, 1]) {
        expect(all.map((state) => next[256 * result + state])).toEqual(
          all.map((state) => nextState(state, result, states)),
        );
      }
    }
    const live = evaluate((body, inputs) => [emitLive(body, inputs.slice(0, 8))]);
    expect(live.flatMap((isLive, state) => (isLive ? [state] : []))).toEqual([1, 257]);
  });
});
