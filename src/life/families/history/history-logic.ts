import type { FunctionBody } from '../../kernel/assembler';
import { v128, type Code } from '../../kernel/instructions';
import { ROW_WIRES } from '../../kernel/logic';
import {
  lifeLikeLogic,
  type Planes,
  type RuleLogic,
  type StepLogic,
} from '../../kernel/rule-logic';
import { planesFor } from '../../patterns/tile';
import { HISTORY, neighbourOffsets, type HistoryRule } from '../../rules/rule';

/*
 * Plane 0 holds the live cells, and the base rule's circuit steps it. The other planes follow:
 *
 *   state    0    1    2    3    4    5    6
 *   planes  000  001  010  011  100  101  110
 *
 * A rule with 3 states has only the envelope, and one with 6 has no walls. Both are quicker.
 */
export function historyLogic(rule: HistoryRule, transposed: boolean): RuleLogic {
  const base = lifeLikeLogic(rule.base, transposed);
  const hasWalls = rule.states > HISTORY.wall;
  const wallsBeside = (rows: readonly Code[][], middle: number): Code =>
    neighbourOffsets(rule)
      .map(({ dx, dy }) => rows[middle + dy][ROW_WIRES.length + 1 + dx])
      .reduce((a, b) => v128.or(a, b));

  const withMarks = (step: StepLogic): StepLogic => ({
    signals: (body, planes) => [
      planes(0),
      ...(hasWalls ? [body.local('v128', v128.and(planes(1), planes(2)))] : []),
    ],
    row: (body, ...columns) => [
      ...step.row(body, ...columns),
      ...columns.flatMap(([, wall]) => (wall ? [wall] : [])),
    ],
    next: (body, rows, own) =>
      step.next(body, rows, own).map(([result], at) => {
        const live = rows[at + 1][ROW_WIRES.indexOf('centre')];
        if (rule.states <= HISTORY.markedAlive) {
          return [result, body.local('v128', v128.andNot(v128.or(live, own[at](1)), result))];
        }
        return emitMarks(
          body,
          live,
          own[at],
          result,
          hasWalls ? wallsBeside(rows, at + 1) : undefined,
        );
      }),
  });
  return { ...base, planes: planesFor(rule.states - 1), steps: base.steps.map(withMarks) };
}

function emitMarks(
  body: FunctionBody,
  live: Code,
  planes: Planes,
  result: Code,
  wallBeside?: Code,
): Code[] {
  const wire = (value: Code): Code => body.local('v128', value);
  const middle = planes(1);
  const high = planes(2);
  const lives = wallBeside
    ? wire(v128.andNot(result, v128.or(v128.and(middle, high), v128.and(live, wallBeside))))
    : result;
  // A cell's state changes only when it is born or dies.
  const born = wire(v128.andNot(lives, live));
  const dies = wire(v128.andNot(live, lives));
  const marked = wire(v128.and(dies, v128.or(middle, high)));
  const kept = (plane: Code): Code => v128.andNot(plane, v128.or(born, dies));
  const nextMiddle = v128.or(v128.or(kept(middle), v128.and(born, high)), v128.xor(dies, marked));
  return [lives, wire(nextMiddle), wire(v128.or(kept(high), marked))];
}
