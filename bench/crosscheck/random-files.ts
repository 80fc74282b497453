import fc from 'fast-check';
import { anyEdges, RULE_FAMILIES } from '../../src/life/engines/testing/arbitraries';
import { ltlBoards, ltlRules, TABLE_FAMILIES } from '../../src/life/families/testing/arbitraries';
import { parseRule } from '../../src/life/rules/parse-rule';
import { boardRect, formatEdges, UNBOUNDED, type Edges } from '../../src/life/rules/edges';
import { ruleFileOf, type Rule } from '../../src/life/rules/rule';

/** The most cells that a soup has along an infinite side. */
const SOUP_SIDE = 40;

const FAMILIES = [
  ...Object.values(RULE_FAMILIES),
  ...Object.values(TABLE_FAMILIES),
  // Golly has History for Life alone.
  fc.constant('LifeHistory').map((name) => parseRule(name)),
  fc.nat(127).map((half) => parseRule(`W${2 * half}`)),
  ltlRules(fc.integer({ min: 1, max: 12 })),
  ltlRules(fc.constantFrom(20, 63, 64, 130)),
];

const edgesFor = (rule: Rule): fc.Arbitrary<Edges> =>
  rule.kind === 'ltl' ? fc.oneof(ltlBoards(rule), fc.constant(UNBOUNDED)) : anyEdges;

export interface RandomFile {
  /** Enough to find the file again, with the seed. */
  readonly name: string;
  readonly rle: string;
  readonly generations: bigint;
}

/** Soups on random rules and edges, as RLE that is put together without our writer. */
export function randomFiles(seed: number, perFamily: number): RandomFile[] {
  return FAMILIES.flatMap((rules, family) => {
    const number = fc.noBias(fc.nat());
    const trials = rules.chain((rule) =>
      fc.tuple(fc.constant(rule), edgesFor(rule), fc.infiniteStream(number)),
    );
    return fc
      .sample(trials, { seed: seed + family, numRuns: perFamily })
      .map(([rule, edges, numbers]) =>
        randomFile(rule, edges, (limit) => (numbers.next().value as number) % limit),
      );
  });
}

function randomFile(rule: Rule, edges: Edges, below: (limit: number) => number): RandomFile {
  // A soup that fills its board tests the edges, and a smaller one the placement too.
  const side = (size: number): number =>
    size && below(2) ? size : 1 + below(size || Math.max(SOUP_SIDE, 3 * rule.range));
  const width = side(edges.width);
  const height = side(edges.height);
  const start = (corner: bigint, size: number, cells: number): bigint =>
    size ? corner + BigInt(below(size - cells + 1)) : BigInt(below(2001) - 1000);
  const board = boardRect(edges);
  const place = `${start(board.x, edges.width, width)},${start(board.y, edges.height, height)}`;
  const firstLine = below(2) ? `#CXRLE Pos=${place} Gen=${below(4)}\n` : '';

  const cell = (): string => {
    const usual = below(3) === 0 ? 1 : below(4) === 0 ? below(rule.states) : 0;
    const state = rule.kind === 'table' && below(2) ? below(rule.states) : usual;
    if (rule.states === 2) return 'bo'[state];
    if (state === 0) return '.';
    const prefix = state > 24 ? 'pqrstuvwxy'[Math.floor((state - 1) / 24) - 1] : '';
    return prefix + String.fromCharCode(65 + ((state - 1) % 24));
  };
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, cell).join(''));
  const header = `x = ${width}, y = ${height}, rule = ${rule.name}${formatEdges(edges)}`;
  return {
    name: `${firstLine.trim()} ${header}`.trim(),
    rle: `${firstLine}${header}\n${rows.join('$\n')}!\n${ruleFileOf(rule) ?? ''}`,
    generations: BigInt(1 + below(rule.range > 12 ? 3 : 24)),
  };
}
