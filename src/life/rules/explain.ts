import { countBits } from '../common/integers';
import { letterOf } from './hensel';
import { CENTRE, NEIGHBOUR_BITS, nextState, storedTables, type LifeLikeRule } from './rule';

/** `no-survival` is a death that is neither below nor above every count that survives. */
export type Cause =
  | 'underpopulation'
  | 'survival'
  | 'overpopulation'
  | 'no-survival'
  | 'birth'
  | 'stays-dead'
  | 'decay';

/** Under B0, `neighbours` and `cause` speak of the true cells, and `next` of the stored one. */
export interface Explanation {
  readonly neighbours: number;
  readonly next: number;
  readonly cause: Cause;
  readonly sentence: string;
}

type Reason = Pick<Explanation, 'cause' | 'sentence'>;

const WHOLE_BLOCK = 511;
const NEIGHBOURHOOD_WORDS = {
  moore: '',
  hexagonal: ' of the six that count',
  'von-neumann': ' of the four that count',
};

/**
 * What happens next to a cell, and why. `block` is the table index of the stored cells around it,
 * and `parity` is 1 at odd generations.
 */
export function explainCell(
  rule: LifeLikeRule,
  block: number,
  state: number,
  parity = 0,
): Explanation {
  const stored = state === 1 ? block | CENTRE : block & ~CENTRE;
  const next = nextState(state, storedTables(rule)[parity & 1][stored], rule.states);
  const inverted = rule.table[0] === 1 && (rule.table[WHOLE_BLOCK] === 1 || parity % 2 === 1);
  const actual = inverted ? WHOLE_BLOCK - stored : stored;
  const neighbours = countBits(actual & NEIGHBOUR_BITS[rule.neighbourhood]);
  const { cause, sentence } = state > 1 ? decay(state, next) : explainBlock(rule, actual);
  if (!rule.table[0]) return { neighbours, next, cause, sentence };
  const background = inverted ? 'The background is alive, so the drawn cells are dead. ' : '';
  const drawing = next
    ? 'It will differ from the background, and be drawn.'
    : 'It will match the background, and not be drawn.';
  return { neighbours, next, cause, sentence: `${background}${sentence} ${drawing}` };
}

function decay(state: number, next: number): Reason {
  const outcome = next ? `moves on to state ${next}` : 'becomes dead';
  return {
    cause: 'decay',
    sentence: `This cell is dying (state ${state}), so it ${outcome}, whatever its neighbours.`,
  };
}

/** The fate of a live or dead cell, given the true cells of its block, whatever the background. */
export function explainBlock(rule: LifeLikeRule, block: number): Reason {
  const count = countBits(block & NEIGHBOUR_BITS[rule.neighbourhood]);
  const { allowed, mixed } = countsFor(rule, block & CENTRE);
  const noun = `${count || 'no'} live neighbour${count === 1 ? '' : 's'}`;
  const where = mixed.has(count) ? ` in ${arrangement(rule, block, count)}` : '';
  const has = `has ${noun}${NEIGHBOURHOOD_WORDS[rule.neighbourhood]}${where}`;
  const needs = (what: string): string => {
    if (mixed.has(count)) return `${what} with ${count} needs another arrangement`;
    if (allowed.length === 0) return `this rule has no ${what}`;
    const some = allowed.some((other) => mixed.has(other)) ? ', suitably arranged' : '';
    return `${what} needs ${listOf(allowed)}${some}`;
  };

  if (!(block & CENTRE)) {
    return rule.table[block]
      ? { cause: 'birth', sentence: `This dead cell ${has}, so it is born.` }
      : {
          cause: 'stays-dead',
          sentence: `This dead cell ${has}, so it stays dead: ${needs('birth')}.`,
        };
  }
  if (rule.table[block]) {
    return { cause: 'survival', sentence: `This live cell ${has}, so it survives.` };
  }
  const cause = deathCause(count, allowed);
  const dies = rule.states > 2 ? 'starts to die' : 'dies';
  const of = cause === 'no-survival' ? '' : ` of ${cause}`;
  return { cause, sentence: `This live cell ${has}, so it ${dies}${of}: ${needs('survival')}.` };
}

function deathCause(count: number, surviving: readonly number[]): Cause {
  if (count < surviving[0]) return 'underpopulation';
  return count > surviving[surviving.length - 1] ? 'overpopulation' : 'no-survival';
}

/** The counts at which a cell can be alive next, and those of them where the arrangement decides. */
function countsFor(rule: LifeLikeRule, centre: number): { allowed: number[]; mixed: Set<number> } {
  const byResult = [new Set<number>(), new Set<number>()];
  rule.table.forEach((result, block) => {
    if ((block & CENTRE) !== centre) return;
    byResult[result].add(countBits(block & NEIGHBOUR_BITS[rule.neighbourhood]));
  });
  const allowed = [...byResult[1]].sort((a, b) => a - b);
  return { allowed, mixed: new Set(allowed.filter((count) => byResult[0].has(count))) };
}

/** A MAP may tell an arrangement from its mirror image, so a Hensel letter would mislead. */
function arrangement(rule: LifeLikeRule, block: number, count: number): string {
  if (/^(MAP|W)/.test(rule.name)) return 'this arrangement';
  return `the arrangement ${count}${letterOf(block & NEIGHBOUR_BITS.moore)}`;
}

function listOf(counts: readonly number[]): string {
  const last = counts[counts.length - 1];
  return counts.length === 1 ? `exactly ${last}` : `${counts.slice(0, -1).join(', ')} or ${last}`;
}
