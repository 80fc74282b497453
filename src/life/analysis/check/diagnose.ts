import type { Task } from '../../common/task';
import type { LifeLikeRule } from '../../rules/rule';
import { inferRule } from './infer-rule';
import {
  COUNTS_ITSELF,
  edgeMistakes,
  selfCountingTable,
  skipsGenerations,
  updatesInPlace,
} from './mistakes';
import {
  allSides,
  nextPrinted,
  reproduces,
  sameBoard,
  type Boundary,
  type Program,
} from './program';
import type { PrintedBoard, CheckEdges, Suspect } from './verdict';

/** What a correct program does. */
export interface Assignment {
  readonly rule: LifeLikeRule;
  readonly allowed: readonly CheckEdges[];
}

export interface Theory {
  readonly program: Program;
  readonly suspect: Suspect;
  /** Of the theories in one family, only the first that fits is named. */
  readonly family: string;
  /** The edges that the program has, if they are right. */
  readonly edges?: CheckEdges;
}

const MAX_STRIDE = 100;
const MAX_CELLS_SKIPPED = 4_000_000;

/** The programs that make one named mistake, other than skipping generations. */
export function singleMistakes({ rule, allowed }: Assignment): Theory[] {
  return [
    ...allowed.flatMap((edges) =>
      steppingMistakes(rule, allSides(edges)).map((theory) => ({ ...theory, edges })),
    ),
    ...edgeMistakes(allowed).map(({ boundary, ...named }) => ({
      ...named,
      program: { table: rule.table, boundary },
    })),
  ];
}

function steppingMistakes(rule: LifeLikeRule, boundary: Boundary): Theory[] {
  const theories = (['row', 'column'] as const).map((inPlace): Theory => ({
    program: { table: rule.table, boundary, inPlace },
    suspect: updatesInPlace(inPlace),
    family: inPlace,
  }));
  const table = selfCountingTable(rule);
  return table
    ? [...theories, { program: { table, boundary }, suspect: COUNTS_ITSELF, family: 'self' }]
    : theories;
}

const withSecond = (first: Suspect, second: Suspect): Suspect => ({
  ...first,
  title: `${first.title} ${second.title.replace(/^It /, 'It also ').replace(/^Its /, 'Also, its ')}`,
});

function doubleMistakes({ rule, allowed }: Assignment): Theory[] {
  const table = selfCountingTable(rule);
  const inPlaceAndSelf = singleMistakes({ rule, allowed }).flatMap((theory) =>
    table && theory.program.inPlace
      ? {
          ...theory,
          program: { ...theory.program, table },
          suspect: withSecond(theory.suspect, COUNTS_ITSELF),
        }
      : [],
  );
  const withWrongEdges = edgeMistakes(allowed).flatMap(({ boundary, suspect }) =>
    steppingMistakes(rule, boundary).map((theory) => ({
      ...theory,
      suspect: withSecond(theory.suspect, suspect),
    })),
  );
  return [...inPlaceAndSelf, ...withWrongEdges];
}

export function* thoseThatFit(
  theories: readonly Theory[],
  boards: readonly PrintedBoard[],
): Task<Theory[]> {
  const fitting: Theory[] = [];
  for (const theory of theories) {
    if (fitting.some(({ family }) => family === theory.family)) continue;
    if (yield* reproduces(theory.program, boards)) fitting.push(theory);
  }
  return fitting;
}

/** The strides at which the second board comes from the first. */
function* skippingTheories(
  { rule, allowed }: Assignment,
  [first, second]: readonly PrintedBoard[],
): Task<Theory[]> {
  const theories: Theory[] = [];
  const longest = Math.min(MAX_STRIDE, MAX_CELLS_SKIPPED / first.cells.length);
  for (const edges of allowed) {
    const program = { table: rule.table, boundary: allSides(edges) };
    let board = yield* nextPrinted(program, first);
    for (let stride = 2; stride <= longest; stride++) {
      board = yield* nextPrinted(program, board);
      if (!sameBoard(board, second)) continue;
      theories.push({
        program: { ...program, stride },
        suspect: skipsGenerations(stride),
        family: 'skip',
        edges,
      });
    }
  }
  return theories.sort((a, b) => Number(a.program.stride) - Number(b.program.stride));
}

/** The simplest theories that reproduce all the boards: one named mistake, two, or another rule. */
export function* diagnose(assignment: Assignment, boards: readonly PrintedBoard[]): Task<Theory[]> {
  const { rule, allowed } = assignment;
  const singles = [...singleMistakes(assignment), ...(yield* skippingTheories(assignment, boards))];
  for (const theories of [singles, doubleMistakes(assignment)]) {
    const fitting = yield* thoseThatFit(theories, boards);
    if (fitting.length) return fitting;
  }
  for (const edges of allowed) {
    const theory = yield* ruleTheory(rule, allSides(edges), boards);
    if (theory) return [{ ...theory, edges }];
  }
  for (const { boundary, suspect } of edgeMistakes(allowed)) {
    const theory = yield* ruleTheory(rule, boundary, boards);
    if (theory) return [{ ...theory, suspect: withSecond(theory.suspect, suspect) }];
  }
  return [];
}

function* ruleTheory(
  rule: LifeLikeRule,
  boundary: Boundary,
  boards: readonly PrintedBoard[],
): Task<Theory | null> {
  const inferred = yield* inferRule(rule, boundary, boards);
  if (!inferred) return null;
  const program = { table: inferred.table, boundary };
  return (yield* reproduces(program, boards))
    ? { program, suspect: inferred.suspect, family: 'rule' }
    : null;
}
