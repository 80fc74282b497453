import type { Task } from '../../common/task';
import type { Assignment } from './assignment';
import { allSides } from './boundary';
import { edgeMistakes } from './mistakes/edges';
import { indexingMistakes } from './mistakes/indexing';
import { neighbourMistakes } from './mistakes/neighbours';
import { inferRule } from './mistakes/other-rule';
import {
  ALL_DIE,
  COUNTS_ITSELF,
  NEVER_UPDATES,
  selfCountingTable,
  sharesBoardsLater,
  sharesRows,
  skipsGenerations,
  steppingMistakes,
  stuckOnFirstStep,
} from './mistakes/stepping';
import { withSecond, type Theory } from './mistakes/theory';
import { correctProgram, freshGenerations, nextPrinted, reproduces, sameBoard } from './program';
import type { PrintedBoard } from './verdict';

export interface Explanation {
  /** The likeliest first. Empty if no known mistake fits. */
  readonly theories: readonly Theory[];
  /** One theory fits, and too many wrong cells bear it out for that to be chance. */
  readonly isSure: boolean;
}

type Boards = readonly PrintedBoard[];

const MAX_STRIDE = 100;
/** Strides up to this are slips of the pen. A longer one is named only if the boards are rich. */
const SHORT_STRIDE = 4;
const MAX_CELLS_SKIPPED = 4_000_000;
/** Fewer wrong cells than this can fit a theory by chance. Two mistakes at once need twice as many. */
const CELLS_TO_BE_SURE = 8;
const UNEXPLAINED: Explanation = { theories: [], isSure: false };

/** The programs that make one named mistake in working out a board, the simplest first. */
export function singleMistakes({ rule, allowed }: Assignment, size: PrintedBoard): Theory[] {
  const stepping = steppingMistakes(rule);
  return [
    NEVER_UPDATES,
    ALL_DIE,
    ...allowed.flatMap((edges) =>
      stepping(allSides(edges)).map((theory) => ({ ...theory, edges })),
    ),
    ...edgeMistakes(allowed).map(({ boundary, ...named }) => ({
      ...named,
      program: { table: rule.table, boundary },
    })),
    ...allowed.flatMap((edges) => {
      const correct = correctProgram(rule, edges);
      return [
        ...indexingMistakes(correct, edges, size),
        ...neighbourMistakes(correct),
        ...sharesRows(correct),
      ].map((theory) => ({ ...theory, edges }));
    }),
  ];
}

function doubleMistakes({ rule, allowed }: Assignment): Theory[] {
  const stepping = steppingMistakes(rule);
  const table = selfCountingTable(rule);
  const inPlaceAndSelf = allowed.flatMap((edges) =>
    stepping(allSides(edges)).flatMap(({ program, suspect, family }) =>
      table && program.inPlace
        ? {
            program: { ...program, table },
            suspect: withSecond(suspect, COUNTS_ITSELF),
            family,
            edges,
          }
        : [],
    ),
  );
  const withWrongEdges = edgeMistakes(allowed).flatMap(({ boundary, suspect }) =>
    stepping(boundary).map((theory) => ({
      ...theory,
      suspect: withSecond(theory.suspect, suspect),
    })),
  );
  return [...inPlaceAndSelf, ...withWrongEdges];
}

export function* thoseThatFit(theories: readonly Theory[], boards: Boards): Task<Theory[]> {
  const fitting: Theory[] = [];
  for (const theory of theories) {
    if (fitting.some(({ suspect }) => suspect.title === theory.suspect.title)) continue;
    if (yield* reproduces(theory.program, boards)) fitting.push(theory);
  }
  return fitting;
}

/** The mistakes in the loop that steps and prints. */
function* loopMistakes({ rule, allowed }: Assignment, boards: Boards): Task<Theory[]> {
  const [first, second] = boards;
  const population = second.cells.reduce((sum, cell) => sum + cell, 0);
  // Sooner or later a board comes back, dies or leaves a block, so a late match with those is chance.
  const isPoor = population < CELLS_TO_BE_SURE || sameBoard(first, second);
  const longest = Math.min(
    isPoor ? SHORT_STRIDE : MAX_STRIDE,
    MAX_CELLS_SKIPPED / first.cells.length,
  );
  const theories: Theory[] = [];
  for (const edges of allowed) {
    const program = correctProgram(rule, edges);
    // With fewer boards, the last may just be printed twice.
    if (boards.length > 3) theories.push({ ...stuckOnFirstStep(program), edges });
    theories.push(...sharesBoardsLater(program).map((theory) => ({ ...theory, edges })));
    let board = yield* nextPrinted(program, first);
    for (let stride = 2, matches = 0; stride <= longest && matches < 2; stride++) {
      board = yield* nextPrinted(program, board);
      if (!sameBoard(board, second)) continue;
      const theory = {
        program: { ...program, stride },
        suspect: skipsGenerations(stride),
        family: 'skip',
        edges,
      };
      if (!(yield* reproduces(theory.program, boards))) continue;
      theories.push(theory);
      matches++;
    }
  }
  return theories.sort((a, b) => (a.program.stride ?? 0) - (b.program.stride ?? 0));
}

/** How many cells are wrong, under the edges that make them fewest. It counts no further than needed. */
function* countWrongCells({ rule, allowed }: Assignment, boards: Boards): Task<number> {
  let fewest = 2 * CELLS_TO_BE_SURE;
  for (const edges of allowed) {
    let count = 0;
    for (const generation of freshGenerations(boards)) {
      const right = yield* nextPrinted(correctProgram(rule, edges), boards[generation - 1]);
      right.cells.forEach((cell, at) => (count += cell ^ boards[generation].cells[at]));
      if (count >= fewest) break;
    }
    fewest = Math.min(fewest, count);
  }
  return fewest;
}

/** The simplest theories that reproduce all the boards: one named mistake, two, or another rule. */
export function* diagnose(assignment: Assignment, boards: Boards): Task<Explanation> {
  const wrongCells = yield* countWrongCells(assignment, boards);
  const explanationOf = (fitting: readonly Theory[], isBorneOut: boolean): Explanation => ({
    theories: fitting.filter(
      ({ family }, at) => fitting.findIndex((other) => other.family === family) === at,
    ),
    isSure: fitting.length === 1 && isBorneOut,
  });

  const candidates = [
    ...singleMistakes(assignment, boards[0]),
    ...(yield* loopMistakes(assignment, boards)),
  ];
  const singles = yield* thoseThatFit(candidates, boards);
  if (singles.length) {
    // No step at all, three times over, is as telling as many wrong cells.
    const isIdle = singles[0] === NEVER_UPDATES && boards.length > 2 && wrongCells > 3;
    const isBorneOut = isIdle || wrongCells >= CELLS_TO_BE_SURE;
    const rivals =
      isBorneOut && singles.length === 1 ? [] : yield* rivalRules(assignment, boards, singles);
    return explanationOf([...singles, ...rivals], isBorneOut);
  }
  const rules: Theory[] = [];
  let isRuleSure = false;
  for (const edges of assignment.allowed) {
    const inferred = yield* inferRule(assignment.rule, allSides(edges), boards);
    if (!inferred) continue;
    rules.push({ ...inferred.theory, edges });
    isRuleSure = inferred.isSure;
    break;
  }
  // There are hundreds of pairs of mistakes, so one of them fits a few wrong cells all too easily.
  if (wrongCells < CELLS_TO_BE_SURE) return explanationOf(rules, false);
  const doubles = yield* thoseThatFit(doubleMistakes(assignment), boards);
  if (rules.length) return explanationOf([...rules, ...doubles], isRuleSure);
  if (doubles.length) return explanationOf(doubles, wrongCells >= 2 * CELLS_TO_BE_SURE);
  return yield* otherRuleAndEdges(assignment, boards);
}

/** These mistakes are other rules themselves, so no start could tell them from one. */
const RULE_FAMILIES = ['unchanged', 'empty', 'self'];

/** Where a named mistake is in doubt, a slip in the rule that fits as well is listed beside it. */
function* rivalRules(
  { rule, allowed }: Assignment,
  boards: Boards,
  singles: readonly Theory[],
): Task<Theory[]> {
  if (singles.some(({ family }) => RULE_FAMILIES.includes(family))) return [];
  for (const edges of allowed) {
    const inferred = yield* inferRule(rule, allSides(edges), boards, 1);
    if (inferred) return [{ ...inferred.theory, edges }];
  }
  return [];
}

/** So free a theory is named only on much evidence, and is never more than likely. */
function* otherRuleAndEdges({ rule, allowed }: Assignment, boards: Boards): Task<Explanation> {
  for (const { boundary, suspect } of edgeMistakes(allowed)) {
    const inferred = yield* inferRule(rule, boundary, boards);
    if (!inferred?.isSure) continue;
    const theory = { ...inferred.theory, suspect: withSecond(inferred.theory.suspect, suspect) };
    return { theories: [theory], isSure: false };
  }
  return UNEXPLAINED;
}
