import type { FunctionBody } from '../../kernel/assembler';
import { everyByte, i32, i8x16, v128, ZERO_VECTOR, type Code } from '../../kernel/instructions';
import { CONSTANTS_POINTER } from '../../kernel/kernel-memory';
import { byteLane, withByte } from '../../kernel/lanes';
import type { Constants, RuleLogic, StepLogic } from '../../kernel/rule-logic';
import { upTo } from '../../kernel/tile-tools';
import { planesFor } from '../../patterns/tile';
import type { TableRule } from '../../rules/rule';
import { calmStates } from './calm-states';
import { emitOutside, emitWalk } from './emit-walk';

/** The tree with its root first, addresses for its entries, and room for any state that the planes can hold. */
function constantsOf({ states, tree }: TableRule, planes: number): Constants {
  const width = 2 ** planes;
  const levels = [[tree.root]];
  while (levels.length < tree.inputs.length) {
    const children = new Set<number>();
    for (const node of levels[levels.length - 1]) {
      for (let state = 0; state < states; state++) children.add(tree.nodes[node + state]);
    }
    levels.push([...children]);
  }
  const offsets = new Int32Array(levels.flat().length * width);
  let at = 0;
  levels.forEach((level, depth) => {
    const end = at + level.length * width;
    const places = new Map(
      levels[depth + 1]?.map((node, index) => [node, 4 * (end + index * width)]),
    );
    for (const node of level) {
      for (let state = 0; state < width; state++) {
        const entry = tree.nodes[node + (state < states ? state : 0)];
        offsets[at++] = places.get(entry) ?? entry;
      }
    }
  });
  const results = offsets.length - levels[levels.length - 1].length * width;
  return {
    bytes: offsets.byteLength,
    at: (address) => offsets.map((entry, index) => (index < results ? entry + address : entry)),
  };
}

/** Looks cells up in the rule's tree, sixteen at a time, and passes over those that are calm. */
export function tableLogic(rule: TableRule, transposed: boolean): RuleLogic {
  const planes = planesFor(rule.states - 1);
  const inputs = rule.tree.inputs.map(({ dx, dy }) =>
    transposed ? { dx: dy, dy: dx } : { dx, dy },
  );
  const calm = calmStates(rule);
  const step: StepLogic = {
    signals(body, planeAt) {
      const cells = upTo(planes).map(planeAt);
      return [body.local('v128', emitOutside(calm, cells)), ...cells];
    },
    row: (_body, ...columns) => columns.flat(),
    next: (body, rows, own) =>
      own.map((_, y) => {
        const signalsAt = (dx: number, dy: number): Code[] =>
          rows[y + 1 + dy].slice((dx + 1) * (planes + 1), (dx + 2) * (planes + 1));
        return emitLookUps(
          body,
          signalsAt(0, 0).slice(1),
          inputs.map(({ dx, dy }) => signalsAt(dx, dy)),
        );
      }),
  };
  return {
    planes,
    tables: [],
    steps: [step],
    constants: constantsOf(rule, planes),
  };
}

/** Each input has a signal for the cells that are not calm, and then its planes. */
function emitLookUps(body: FunctionBody, own: Code[], inputs: Code[][]): Code[] {
  const next = own.map((plane) => body.local('v128', plane));
  const stirred = body.local(
    'v128',
    inputs.map(([signal]) => signal).reduce((a, b) => v128.or(a, b)),
  );
  const hasBit = (bytes: Code, bit: Code): Code => i8x16.eq(v128.and(bytes, bit), bit);
  const lookUp = (bit: Code): void => {
    const root = body.local('i32', i32.load(CONSTANTS_POINTER));
    const states = inputs.map(([, ...planes]) => {
      const bits = planes.map((plane, place) =>
        v128.and(hasBit(plane, bit), everyByte(1 << place)),
      );
      return body.local(
        'v128',
        bits.reduce((a, b) => v128.or(a, b)),
      );
    });
    const results = body.local('v128', ZERO_VECTOR);
    for (const lane of upTo(16)) {
      const result = emitWalk(
        root,
        states.map((vector) => byteLane(vector, lane)),
      );
      body.set(results, withByte(results, lane, result));
    }
    next.forEach((plane, place) => {
      const set = v128.and(hasBit(results, everyByte(1 << place)), bit);
      body.set(plane, v128.or(v128.andNot(plane, bit), set));
    });
  };
  body.when(v128.anyTrue(stirred), () => {
    const bit = body.local('v128', everyByte(1));
    body.times(8, () => {
      body.when(v128.anyTrue(v128.and(stirred, bit)), () => lookUp(bit));
      body.set(bit, i8x16.add(bit, bit));
    });
  });
  return next;
}
