import { finish } from '../../common/task';
import type { PatternInfo, Universe } from '../../patterns/universe';
import { NO_INFO } from '../../patterns/universe';
import { listed } from '../../patterns/testing/cells';
import type { Pattern } from '../../patterns/pattern';
import { formatRulestring, parseRulestring } from '../../rules/rulestring';
import type { PatternFile } from '../format';
import { readPattern } from '../read';
import { writePattern, type WritableFormat } from '../write';

export const read = (input: Uint8Array | string, rule?: string): PatternFile =>
  finish(readPattern(input, { rule }));

export const cellsIn = (input: Uint8Array | string, rule?: string): string[] =>
  listed(read(input, rule).universe.pattern);

export const ruleOf = (input: Uint8Array | string): string =>
  formatRulestring(read(input).universe);

export const warningsOf = (input: Uint8Array | string, rule?: string): string =>
  read(input, rule).warnings.join('\n');

/** A universe as plain data, which Jest can compare and show. */
export const described = (universe: Universe) => ({
  rule: formatRulestring(universe),
  generation: String(universe.generation),
  cells: listed(universe.pattern),
});

export const universeOf = (
  pattern: Pattern,
  ruleAndEdges = 'B3/S23',
  generation = 0n,
): Universe => ({
  ...parseRulestring(ruleAndEdges),
  pattern,
  generation,
});

export function written(
  format: WritableFormat,
  universe: Universe,
  info: PatternInfo = NO_INFO,
): string {
  return Buffer.concat(finish(writePattern(format, universe, info))).toString();
}

/** The same glider in every format. */
export const GLIDER_FILES = {
  rle: '#N Glider\n#C Caf\u00e9\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n',
  'RLE without a header': 'bo$2bo$\n3o!\n',
  plaintext: '!Name: Glider\n.O.\n..O\nOOO\n',
  'a bare grid': '.x.\n..x\nxxx\n',
  'Life 1.05': '#Life 1.05\n#N\n#P 0 0\n.*\n..*\n***\n',
  'Life 1.06': '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n',
  macrocell: '[M2]\n#R B3/S23\n$$$.....*$......*$....***$\n',
  MCell: '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$2.A$\n#L 3A\n',
  apgcode: 'xq4_456\n',
};

export const GLIDER = ['0,2', '1,0', '1,2', '2,1', '2,2'];
