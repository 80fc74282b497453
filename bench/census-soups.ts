// The census of each known soup, in a process of its own so that no code is warm. Prints how many were right.
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { census } from '../src/life/analysis/census';
import { finish } from '../src/life/common/task';
import { UNBOUNDED } from '../src/life/rules/edges';
import { LIFE } from '../src/life/rules/life';
import { soupPattern } from '../src/life/search/soups';

const known: { seed: string; census: object }[] = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const right = known.filter(({ seed, census: expected }) => {
  const pattern = soupPattern(seed, 'C1');
  const { objects } = finish(census({ rule: LIFE, edges: UNBOUNDED, pattern, generation: 0n }));
  const counts = Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));
  return isDeepStrictEqual(counts, expected);
});
console.log(right.length);
