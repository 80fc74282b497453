import { formatCount } from '../common/integers';
import { LifeError } from '../errors/life-error';
import type { Task } from '../common/task';
import { isUnbounded } from '../rules/edges';
import { parseRulestring } from '../rules/rulestring';
import {
  diagnose,
  singleMistakes,
  thoseThatFit,
  type Assignment,
  type Theory,
} from './check/diagnose';
import { allSides, reproduces, type Program } from './check/program';
import { readTranscript } from './check/reading/read-transcript';
import type { Reading } from './check/reading/reading';
import { findTellingBoard } from './check/telling-board';
import type { CheckEdges, CheckOptions, Verdict } from './check/verdict';
import { firstWrongGeneration } from './check/wrong-generation';

export type * from './check/verdict';

const EDGE_WORDS: Record<CheckEdges, string> = {
  dead: 'dead edges',
  wrap: 'edges that wrap round',
};

/** Judges the boards that a program printed. Refuses text that cannot be read as two or more. */
export function* checkTranscript(
  text: string | Uint8Array,
  options: CheckOptions = {},
): Task<Verdict> {
  const assignment = assignmentOf(options);
  const { plain, strained, doubt } = yield* readTranscript(text);
  const correct = yield* firstCorrect(assignment, plain);
  if (correct) return correct;

  // Text can often be read in several ways. One that a mistake explains is the one that was meant.
  let best: { reading: Reading; theories: Theory[] } | undefined;
  for (const reading of doubt ? [] : plain) {
    const theories = yield* diagnose(assignment, reading.boards);
    if (!best || merit(theories, reading) > merit(best.theories, best.reading))
      best = { reading, theories };
  }
  const excused = best && isNamed(best.theories) ? null : yield* firstCorrect(assignment, strained);
  if (excused) return excused;
  if (!best) throw new LifeError(doubt ?? 'check-no-boards');
  return yield* accuse(assignment, best.reading, best.theories);
}

const isNamed = ([first]: readonly Theory[]): boolean => Boolean(first) && first.family !== 'rule';

/** On a torus, any rule is some other rule with live and dead swapped, so that proves little. */
function merit(theories: readonly Theory[], { swapped }: Reading): number {
  if (theories.length === 0) return 0;
  return isNamed(theories) ? 3 : swapped ? 1 : 2;
}

function assignmentOf({ rule: written = 'B3/S23', edges }: CheckOptions): Assignment {
  const ruleAndEdges = parseRulestring(written);
  const rule = ruleAndEdges.rule.kind === 'history' ? ruleAndEdges.rule.base : ruleAndEdges.rule;
  if (rule.kind !== 'life-like' || rule.states > 2)
    throw new LifeError('check-multistate', { text: written });
  if (isUnbounded(ruleAndEdges.edges)) return { rule, allowed: edges ? [edges] : ['dead', 'wrap'] };
  const { kind, shiftX, shiftY } = ruleAndEdges.edges;
  if ((kind !== 'dead' && kind !== 'torus') || shiftX || shiftY) {
    throw new LifeError('check-edges-unsupported', { text: written });
  }
  const named = kind === 'dead' ? 'dead' : 'wrap';
  if (edges && edges !== named) {
    throw new LifeError('check-edges-conflict', { text: written, edges: named });
  }
  return { rule, allowed: [named] };
}

const correctProgram = ({ rule }: Assignment, edges: CheckEdges): Program => ({
  table: rule.table,
  boundary: allSides(edges),
});

function* firstCorrect(assignment: Assignment, readings: readonly Reading[]): Task<Verdict | null> {
  for (const { boards, notes } of readings) {
    const edges: CheckEdges[] = [];
    for (const kind of assignment.allowed) {
      if (yield* reproduces(correctProgram(assignment, kind), boards)) edges.push(kind);
    }
    if (edges.length === 0) continue;
    const unseen = yield* thoseThatFit(singleMistakes(assignment), boards);
    const programs = [
      ...edges.map((kind) => correctProgram(assignment, kind)),
      ...unseen.map(({ program }) => program),
    ];
    const words = edges.map((kind) => EDGE_WORDS[kind]).join(' and with ');
    return {
      correct: true,
      summary: `Correct: ${boards.length === 2 ? 'both' : `all ${formatCount(boards.length)}`} boards follow ${assignment.rule.name}, with ${words}.`,
      notes,
      edges,
      wrong: null,
      diagnosis: null,
      suspects: [],
      tellingBoard: unseen.length ? yield* findTellingBoard(programs, boards[0]) : null,
    };
  }
  return null;
}

function* accuse(
  assignment: Assignment,
  reading: Reading,
  theories: readonly Theory[],
): Task<Verdict> {
  const wrong = yield* firstWrongGeneration(assignment, reading, theories[0]?.edges);
  const count = wrong.wrongCells.length;
  const finding = [
    'None of the common mistakes reproduces this output.',
    'The mistake below explains all of the output.',
    'The output is too short to tell which of several mistakes is the cause.',
  ][Math.min(theories.length, 2)];
  const programs = [
    correctProgram(assignment, wrong.edges),
    ...theories.map(({ program }) => program),
  ];
  return {
    correct: false,
    summary: `Generation ${formatCount(wrong.generation)} is wrong in ${formatCount(count)} cell${count === 1 ? '' : 's'}. ${finding}`,
    notes: reading.notes,
    edges: [],
    wrong,
    diagnosis: theories[0]?.suspect.diagnosis ?? null,
    suspects: theories.map(({ suspect }) => suspect),
    tellingBoard: theories.length > 1 ? yield* findTellingBoard(programs, wrong.right) : null,
  };
}
