import { finish } from '../../src/life/common/task';
import { soup } from '../../src/life/engines/testing/runs';
import { writePattern } from '../../src/life/formats/write';
import { NO_INFO } from '../../src/life/patterns/universe';
import { parseRulestring } from '../../src/life/rules/rulestring';

/**
 * soup(2048) on a torus, as RLE. It has 1,397,671 cells, and by bgolly 178,656 at generation 1,000
 * and 121,076 at 100,000.
 */
export function largeSoup() {
  const universe = { ...parseRulestring('B3/S23:T2048,2048'), pattern: soup(2048), generation: 0n };
  return Buffer.concat(finish(writePattern('rle', universe, NO_INFO)));
}
