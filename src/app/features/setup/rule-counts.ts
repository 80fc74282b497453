import { countBits } from '../../../life/common/integers';
import { CENTRE, NEIGHBOUR_BITS, type Rule } from '../../../life/rules/rule';

export type RuleList = 'birth' | 'survival';

/** For each neighbour count: whether all of its arrangements are in a list, none, or some. */
export function countsOf(rule: Rule, list: RuleList): ('all' | 'none' | 'some')[] {
  const results: Set<number>[] = [];
  rule.table.forEach((result, block) => {
    if (Boolean(block & CENTRE) !== (list === 'survival')) return;
    (results[countBits(block & NEIGHBOUR_BITS[rule.neighbourhood])] ??= new Set()).add(result);
  });
  return results.map((seen) => (seen.size > 1 ? 'some' : seen.has(1) ? 'all' : 'none'));
}

/** The spelling of a rule with one count added to a list or taken out. Not for MAP rules. */
export function withCount(rule: Rule, list: RuleList, count: number, included: boolean): string {
  const suffix = /[HV]$/.exec(rule.name)?.[0] ?? '';
  const [first, second, states] = rule.name.replace(/[BSHV]/g, '').split('/');
  const lists = states ? { survival: first, birth: second } : { birth: first, survival: second };
  const terms = (lists[list].match(/\d\D*/g) ?? []).filter((term) => Number(term[0]) !== count);
  lists[list] = [...terms, ...(included ? [String(count)] : [])].sort().join('');
  return (
    (states ? `${lists.survival}/${lists.birth}/${states}` : `B${lists.birth}/S${lists.survival}`) +
    suffix
  );
}
