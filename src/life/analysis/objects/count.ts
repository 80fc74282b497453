import type { Task } from '../../common/task';
import type { LifeLikeRule } from '../../rules/rule';
import type { CensusRow } from '../results';
import { patternOf, type Cells } from './cells';
import type { Settled } from './settle';
import { Sorter, type Sort } from './sorter';

/** A row for each kind of object in a settled pattern, the commonest first. */
export function* countObjects(
  rule: LifeLikeRule,
  { convoys, origin, time }: Settled,
): Task<CensusRow[]> {
  const sorter = Sorter.of(rule);
  const found = new Map<string, { sort: Omit<Sort, 'key'>; alike: Cells[] }>();
  for (const { orbits } of convoys) {
    for (const object of yield* sorter.split(orbits)) {
      const { key, ...sort } = yield* sorter.sortOf(object, time);
      const row = found.get(key) ?? { sort, alike: [] };
      found.set(key, row);
      row.alike.push(object.at(time));
    }
  }
  const objects: CensusRow[] = [];
  for (const { sort, alike } of found.values()) {
    objects.push({ ...sort, count: alike.length, cells: patternOf(alike, origin) });
    yield;
  }
  const code = ({ apgcode }: CensusRow): string => apgcode ?? '~';
  return objects.sort(
    (a, b) => b.count - a.count || Number(code(a) > code(b)) - Number(code(a) < code(b)),
  );
}
