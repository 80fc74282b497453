import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../src/life/common/task';
import { writePattern } from '../src/life/formats/write';
import { centredOn, ORIGIN } from '../src/life/patterns/geometry';
import type { Pattern } from '../src/life/patterns/pattern';
import { xorshiftSoup } from '../src/life/patterns/soup';
import { NO_INFO } from '../src/life/patterns/universe';
import { parseRulestring } from '../src/life/rules/rulestring';
import type { Bench } from './section';

/** soup(side): a third of a square's cells, from xorshift32 with the seed 12345. */
export function soup(side: number): Pattern {
  const square = centredOn(ORIGIN, { width: BigInt(side), height: BigInt(side) });
  return finish(xorshiftSoup(square, 12345, (value) => value % 3 === 0));
}

/** The path of soup(side) as RLE, under Life on the plane unless other rule and edges are given. */
export function soupFile(bench: Bench, side: number, ruleAndEdges = 'B3/S23'): string {
  const file = join(bench.scratch, `soup-${side}-${encodeURIComponent(ruleAndEdges)}.rle`);
  if (!existsSync(file)) {
    const universe = { ...parseRulestring(ruleAndEdges), pattern: soup(side), generation: 0n };
    writeFileSync(file, Buffer.concat(finish(writePattern('rle', universe, NO_INFO))));
  }
  return file;
}

export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The least CPU time of one call, in this process. Each round makes `calls` of them. */
export function bestCpuMs(bench: Bench, work: () => unknown, calls = 1): number {
  let best = Infinity;
  for (let round = 0; round < bench.rounds; round++) {
    const start = cpuMs();
    for (let call = 0; call < calls; call++) work();
    best = Math.min(best, (cpuMs() - start) / calls);
  }
  return best;
}
