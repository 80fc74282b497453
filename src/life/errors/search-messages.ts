import { formatCount } from '../common/integers';
import { quote } from './life-error';

/** Errors in searching soups, and in sweeping over densities. */
export const SEARCH_MESSAGES = {
  'search-needs-plane': (p: { text: string }) =>
    `The rule ${quote(p.text)} has edges, but soups are searched on the unbounded plane. Leave out the colon and what follows it.`,
  'search-needs-apgcodes': (p: { text: string }) =>
    `The rule ${quote(p.text)} cannot be searched, as its objects have no apgcodes. That takes two states, the eight nearest neighbours, and a rule that is the same when turned or flipped.`,
  'rule-not-built-in': (p: { text: string }) =>
    `The rule ${quote(p.text)} is not known. Write one such as B3/S23: a search or a sweep reads no rule file.`,
  'search-explodes': (p: { text: string; limit: number }) =>
    `Soups explode under the rule ${quote(p.text)}: most of them never settle, so there is little to count. At most ${formatCount(p.limit)} are searched at a time under such a rule.`,
  'searches-differ': (p: { field: string; one: string; other: string }) =>
    `One has the ${p.field} ${quote(p.one)}, and the other ${quote(p.other)}.`,
  'searches-overlap': (p: { first: string; last: string }) =>
    p.first === p.last
      ? `They overlap: both count the soup ${quote(p.first)}.`
      : `They overlap: both count the soups ${quote(p.first)} to ${quote(p.last)}.`,
  'search-report-invalid': (p: { field: string }) =>
    `It is not the result of a search: ${quote(p.field)} is missing or wrong.`,
  'search-holds-more': (p: { seed: string }) =>
    `It counts the soup ${quote(p.seed)}, which lies outside --from and --soups.`,
  'search-report-not-json': () => 'It is not the result of a search, which is JSON.',
  'search-report-newer': () => 'It was written by a newer version of Life Workbench.',
  'densities-backwards': (p: { text: string }) =>
    `In ${quote(p.text)}, the last density must not be lower than the first.`,
  'densities-invalid': (p: { text: string }) =>
    `${quote(p.text)} does not give densities from 0 to 1. Write first:last:step, as in 0.05:0.95:0.05, or a list, as in 0.1,1/3,50%.`,
  'sweep-needs-board': (p: { text: string }) =>
    `A sweep fills a finite board, and the rule ${quote(p.text)} has none. Add its edges, as in B3/S23:T100,100.`,
  'sweep-too-large': (p: { limit: number }) =>
    `The sweep is past the limit of ${formatCount(p.limit)} trials in all. Take fewer densities, or fewer trials of each.`,
};
