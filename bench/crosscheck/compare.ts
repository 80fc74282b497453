import { createEngine } from '../../src/life/engines/create-engine';
import type { EngineChoice } from '../../src/life/engines/engine';
import { combine } from '../../src/life/patterns/operations';
import { boundsOf, populationOf, translate, type Pattern } from '../../src/life/patterns/pattern';
import type { Universe } from '../../src/life/patterns/universe';

const TIME_LIMIT_MS = 60_000;

export function runOurs(start: Universe, generations: bigint, choice: EngineChoice): Pattern {
  const engine = createEngine(start, { choice });
  const deadline = performance.now() + TIME_LIMIT_MS;
  while (!engine.advance(start.generation + generations, 100)) {
    if (performance.now() > deadline) {
      throw new Error(`${engine.name} is still at generation ${engine.generation} after a minute`);
    }
  }
  return engine.snapshot();
}

export function expectSame(what: string, ours: bigint | string, gollys: bigint | string): void {
  if (ours !== gollys) throw new Error(`${what} is ${ours} here and ${gollys} in Golly`);
}

/** Compares cell for cell. Without a position, the two bounding boxes are laid on each other. */
export function expectSameCells(ours: Pattern, gollys: Pattern, hasPosition: boolean): void {
  const [a, b] = [ours, gollys].map((pattern) => (hasPosition ? pattern : atOrigin(pattern)));
  const difference = combine(a, b, 'differ');
  const box = boundsOf(difference);
  if (box) {
    throw new Error(
      `${populationOf(difference)} cells differ, within ${box.width} × ${box.height} at (${box.x}, ${box.y})`,
    );
  }
}

function atOrigin(pattern: Pattern): Pattern {
  const box = boundsOf(pattern);
  return box ? translate(pattern, -box.x, -box.y) : pattern;
}
