import { finish } from '../../common/task';
import { referenceEngine } from '../../engines/reference/reference-engine';
import { readPattern } from '../../formats/read';
import { library } from '../../library/library';
import { readEntry } from '../../library/read-entry';
import { fromCells } from '../../patterns/builder';
import { combine } from '../../patterns/operations';
import { cellsOf, EMPTY, translate, type Pattern } from '../../patterns/pattern';
import { transformPattern, type Transform } from '../../patterns/transform';
import type { Universe } from '../../patterns/universe';
import { resolveCell } from '../../rules/edges';
import { parseRulestring } from '../../rules/rulestring';

export const fromText = (text: string): Universe => finish(readPattern(text)).universe;

export const fromLibrary = (id: string): Universe =>
  finish(readEntry(library().find((entry) => entry.id === id)!));

/** A library pattern, turned about its first cell, which then goes to (x, y). */
export function put(id: string, x = 0, y = 0, ...turns: Transform[]): Pattern {
  return translate(turns.reduce(transformPattern, fromLibrary(id).pattern), BigInt(x), BigInt(y));
}

/** On a torus, cells past an edge come in on the other side. */
export function universeOf(rulestring: string, ...parts: Pattern[]): Universe {
  const ruleAndEdges = parseRulestring(rulestring);
  const whole = parts.reduce((sum, part) => combine(sum, part, 'add'), EMPTY);
  const cells = [...cellsOf(whole)].map((cell) => ({
    ...cell,
    ...resolveCell(ruleAndEdges.edges, cell.x, cell.y),
  }));
  return { ...ruleAndEdges, pattern: fromCells(cells), generation: 0n };
}

/** Run by the reference engine. */
export function later(universe: Universe, generations: bigint | number): Universe {
  const engine = referenceEngine(universe);
  engine.restore(universe.pattern, universe.generation);
  engine.advance(universe.generation + BigInt(generations), Infinity);
  return { ...universe, pattern: engine.snapshot(), generation: engine.generation };
}
