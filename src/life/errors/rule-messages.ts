import { formatCount } from '../common/integers';
import { quote } from './life-error';

const invalid = ({ text }: { text: string }, reason: string): string =>
  `The rule ${quote(text)} is not valid: ${reason}.`;
const badShift = (reason: string): string => `This shift is not allowed: ${reason}.`;

/** Errors in a rule or its edges. */
export const RULE_MESSAGES = {
  'rule-empty': () => 'The rule is empty. Life is B3/S23.',
  'rule-too-long': (p: { text: string }) => `The rule ${quote(p.text)} is too long to be a rule.`,
  'rule-margolus': (p: { text: string }) =>
    `${quote(p.text)} is a Margolus rule, which is not supported.`,
  'rule-unknown': (p: { text: string }) =>
    `The rule ${quote(p.text)} is unknown. Write it out, as in B36/S23, or give its name.`,
  'rule-map-invalid': (p: { text: string }) =>
    invalid(p, 'a MAP rule has 86, 22 or 6 characters of base64 data'),
  'rule-wolfram-number': (p: { text: string }) =>
    invalid(p, 'a Wolfram rule has an even number from 0 to 254'),
  'rule-history': (p: { text: string }) =>
    invalid(p, 'History goes only with a two-state rule without B0'),
  'rule-ltl-syntax': (p: { text: string }) =>
    invalid(p, 'Larger than Life is written like R5,C0,M1,S34..58,B34..45,NM'),
  'rule-ltl-range': (p: { text: string }) => invalid(p, 'the range must be from 1 to 500'),
  'rule-ltl-neighbourhood': (p: { text: string }) =>
    invalid(p, 'the neighbourhood must be NM (square), NN (diamond) or NC (circle)'),
  'rule-ltl-backwards': (p: { text: string; counts: string }) =>
    invalid(p, `the counts ${quote(p.counts)} run backwards`),
  'rule-fills-space': (p: { text: string }) =>
    `Under ${quote(p.text)} empty space does not stay empty, so it needs a finite board.`,
  'ltl-edges': () =>
    'Larger than Life runs on the plane, with dead edges, or on a torus without a shift.',
  'ltl-board-too-small': (p: { range: number }) =>
    `A range of ${p.range} needs a board of at least ${2 * p.range} × ${2 * p.range}.`,
  'rule-states-range': (p: { text: string }) =>
    invalid(p, 'the number of states must be from 2 to 256'),
  'rule-states-invalid': (p: { text: string }) =>
    invalid(p, 'the third part must be a number of states'),
  'rule-generations-b0': (p: { text: string }) => invalid(p, 'a Generations rule cannot have B0'),
  'rule-suffix-misplaced': (p: { text: string }) =>
    invalid(p, 'the letter H or V belongs at the very end'),
  'rule-too-many-parts': (p: { text: string }) => invalid(p, 'it has too many parts'),
  'rule-no-separator': (p: { text: string }) =>
    invalid(p, 'digits need a slash, or B and S, as in B3/S23'),
  'rule-list-twice': (p: { text: string; list: string }) =>
    invalid(p, `it has two ${p.list} lists`),
  'rule-stray-character': (p: { text: string; character: string }) =>
    invalid(p, `${quote(p.character)} is out of place`),
  'rule-count-too-high': (p: { text: string; most: number; count: number }) =>
    invalid(p, `a cell has at most ${p.most} neighbours, not ${p.count}`),
  'rule-letters-with-suffix': (p: { text: string }) =>
    invalid(p, 'letters after a digit do not go with H or V'),
  'rule-letter-unknown': (p: { text: string; count: number; letter: string }) =>
    invalid(p, `the count ${p.count} has no letter "${p.letter}"`),
  'board-size-invalid': () => 'The width and height of a board must be whole numbers.',
  'board-too-large': (p: { width: number; height: number }) =>
    `A board of ${formatCount(p.width)} × ${formatCount(p.height)} is over the limit of 2^30 cells.`,
  'infinite-side-not-allowed': () =>
    'Only a board with dead edges or a torus can have an infinite side.',
  'sphere-not-square': () => 'A sphere must be square.',
  'sphere-two-sizes': () => 'A sphere takes only one size.',
  'edges-syntax': () => 'Write P, T, K, C or S and a size, as in :T100,100.',
  'edges-star': () => 'Only a Klein bottle has a star, and on one size alone.',
  'shift-not-integer': () => badShift('it must be a whole number below 2^53'),
  'shift-wrong-edges': () => badShift('only a torus or a Klein bottle has one'),
  'shift-on-both-sides': () => badShift('only one pair of edges may have one'),
  'shift-on-infinite-side': () => badShift('a board with an infinite side has none'),
  'shift-klein-side': () => badShift('on a Klein bottle it belongs on the reversed edges'),
};
