import { countBits } from '../../../life/common/integers';
import { letterOf, lettersOf } from '../../../life/rules/hensel';
import { CENTRE, NEIGHBOUR_BITS, type LifeLikeRule } from '../../../life/rules/rule';

export type RuleList = 'birth' | 'survival';

/** For each neighbour count: whether all of its arrangements are in a list, none, or some. */
export function countsOf(rule: LifeLikeRule, list: RuleList): ('all' | 'none' | 'some')[] {
  const results: Set<number>[] = [];
  rule.table.forEach((result, block) => {
    if (Boolean(block & CENTRE) !== (list === 'survival')) return;
    (results[countBits(block & NEIGHBOUR_BITS[rule.neighbourhood])] ??= new Set()).add(result);
  });
  return results.map((seen) => (seen.size > 1 ? 'some' : seen.has(1) ? 'all' : 'none'));
}

/** One of the ways in which some neighbours can stand. */
export interface Arrangement {
  readonly letter: string;
  /** An example, as an index into a rule's table. */
  readonly block: number;
  readonly isChosen: boolean;
}

export function arrangementsOf(rule: LifeLikeRule, list: RuleList, count: number): Arrangement[] {
  return lettersOf(count).map((letter) => {
    const isExample = (block: number): boolean =>
      countBits(block) === count && letterOf(block) === letter;
    const block =
      rule.table.findLastIndex((_, at) => isExample(at)) | (list === 'survival' ? CENTRE : 0);
    return { letter, block, isChosen: rule.table[block] === 1 };
  });
}

/** The spelling of a rule with a new term for one count, such as "3", "2ak" or nothing. Only for B/S rules. */
export function withTerm(rule: LifeLikeRule, list: RuleList, count: number, term: string): string {
  const suffix = /[HV]$/.exec(rule.name)?.[0] ?? '';
  const [first, second, states] = rule.name.replace(/[BSHV]/g, '').split('/');
  const lists = states ? { survival: first, birth: second } : { birth: first, survival: second };
  const others = (lists[list].match(/\d\D*/g) ?? []).filter((other) => Number(other[0]) !== count);
  lists[list] = [...others, term].sort().join('');
  return (
    (states ? `${lists.survival}/${lists.birth}/${states}` : `B${lists.birth}/S${lists.survival}`) +
    suffix
  );
}
