import { parseRule } from '../../../life/rules/parse-rule';
import { countsOf, withTerm, type RuleList } from './rule-counts';

describe('the boxes of the Rule panel', () => {
  it.each<[string, RuleList, string]>([
    ['B3/S23', 'birth', 'nnnannnnn'],
    ['B3/S23', 'survival', 'nnaannnnn'],
    ['B2-a/S12', 'birth', 'nnsnnnnnn'],
    ['B2/S34H', 'survival', 'nnnaann'],
    ['B04/S1V', 'birth', 'annna'],
    ['345/2/4', 'survival', 'nnnaaannn'],
  ])('show all, some or none of each count of %s for %s', (rule, list, initials) => {
    expect(countsOf(parseRule(rule), list).map(([initial]) => initial)).toEqual([...initials]);
  });

  it.each<[string, RuleList, number, boolean, string]>([
    ['B3/S23', 'birth', 6, true, 'B36/S23'],
    ['B3/S23', 'survival', 0, true, 'B3/S023'],
    ['B3/S23', 'birth', 3, false, 'B/S23'],
    ['B2-a/S12', 'birth', 2, true, 'B2/S12'],
    ['B2-a/S12', 'birth', 1, true, 'B12-a/S12'],
    ['B2/S34H', 'survival', 4, false, 'B2/S3H'],
    ['/2/3', 'survival', 3, true, '3/2/3'],
    ['34/2/4V', 'birth', 1, true, '34/12/4V'],
  ])('change %s in %s at %i', (rule, list, count, included, changed) => {
    expect(withTerm(parseRule(rule), list, count, included ? `${count}` : '')).toBe(changed);
  });
});
