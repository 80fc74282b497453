import { families } from '../families/loader';
import { planesFor } from '../patterns/tile';
import type { LifeLikeRule, LtlRule, Rule } from '../rules/rule';
import type { FunctionBody } from './assembler';
import { emitLive, emitNextStates, emitRow, emitTable, emitTableTwice } from './emit-rule';
import type { Code } from './instructions';
import { ROW_WIRES, type Row } from './logic';
import { kernelTables } from './rule-program';
import { upTo } from './tile-tools';

/** The rules whose neighbours are the eight cells around, which the bit-plane engines run. */
export type NearRule = Exclude<Rule, LtlRule>;

/** Gives a vector of 128 cells from a bit plane. A plane that is not asked for is not loaded. */
export type Planes = (plane: number) => Code;

/**
 * Emits a rule's step, for cells in any arrangement. The engine asks for the signals of some cells,
 * moves those to line up with each cell's west and east neighbours, and makes a row of the three.
 */
export interface StepLogic {
  /** What a neighbour needs to know of a cell. */
  signals(body: FunctionBody, planes: Planes): Code[];
  /** The wires that serve the three rows of results which can see this row. */
  row(body: FunctionBody, west: Code[], centre: Code[], east: Code[]): Code[];
  /** The next planes of one row or two, from three rows or four. `own` are their planes now. */
  next(body: FunctionBody, rows: readonly Code[][], own: readonly Planes[]): Code[][];
}

/** Data that a kernel reads. The word at `CONSTANTS_POINTER` has its address. */
export interface Constants {
  readonly bytes: number;
  at(address: number): Int32Array;
}

export interface RuleLogic {
  readonly planes: number;
  /** One, or one for each parity where they differ. */
  readonly steps: readonly StepLogic[];
  /** The tables whose circuits it uses. */
  readonly tables: readonly Uint8Array[];
  readonly constants?: Constants;
}

/** With `transposed`, for a board whose rows and columns are swapped. */
export function logicOf(rule: NearRule, transposed = false): RuleLogic {
  if (rule.kind === 'history') return families().historyLogic(rule, transposed);
  if (rule.kind === 'table') return families().tableLogic(rule, transposed);
  return lifeLikeLogic(rule, transposed);
}

const toRow = (wires: readonly Code[]): Row<Code> =>
  Object.fromEntries(ROW_WIRES.map((name, at) => [name, wires[at]])) as Row<Code>;

export function lifeLikeLogic(rule: LifeLikeRule, transposed: boolean): RuleLogic {
  const planes = planesFor(rule.states - 1);
  const tables = kernelTables(rule, transposed);
  const stepBy = (table: Uint8Array): StepLogic => ({
    signals: (body, planeAt) => [emitLive(body, upTo(planes).map(planeAt))],
    row(body, [west], [centre], [east]) {
      const row = emitRow(body, west, centre, east);
      return ROW_WIRES.map((name) => row[name]);
    },
    next(body, rows, own) {
      const [a, b, c, d] = rows.map(toRow);
      const results = d
        ? emitTableTwice(body, table, [a, b, c, d])
        : [emitTable(body, table, [a, b, c])];
      return results.map((result, at) =>
        emitNextStates(body, rule.states, planes > 1 ? upTo(planes).map(own[at]) : [], result),
      );
    },
  });
  return { planes, tables, steps: tables.map(stepBy) };
}
