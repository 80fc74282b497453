import { formatCount } from '../common/integers';
import { quote } from './life-error';

const invalid = ({ text }: { text: string }, reason: string): string =>
  `The rule ${quote(text)} is not valid: ${reason}.`;
const badShift = (reason: string): string => `This shift is not allowed: ${reason}.`;

/** Errors in a rule or its edges. */
export const RULE_MESSAGES = {
  'rule-empty': () => 'The rule is empty. Life is B3/S23.',
  'rule-too-long': (p: { text: string }) => `The rule ${quote(p.text)} is too long to be a rule.`,
  'rule-unsupported': (p: { text: string; family: string }) =>
    `${quote(p.text)} is a ${p.family} rule, which is not supported.`,
  'rule-unknown': (p: { text: string }) =>
    `The rule ${quote(p.text)} is unknown. A rule table is not supported; write other rules out, as in B36/S23.`,
  'rule-map-invalid': (p: { text: string }) =>
    `The rule ${quote(p.text)} is unknown. A MAP rule has 86, 22 or 6 characters of base64 data, and a named rule needs a rule table, which is not supported.`,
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
