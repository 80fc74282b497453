import { createEngine } from '../src/life/engines/create-engine';
import { transformPattern } from '../src/life/patterns/transform';
import { parseRulestring } from '../src/life/rules/rulestring';
import { bestCpuMs, soup } from './measure';
import type { Bench, Section } from './section';

/** What the page asks of the engine for each frame, and for each entry in its history. */
function measureReading(bench: Bench): void {
  const name = 'soup(4096)';
  if (!bench.wants(name)) return;
  const pattern = soup(4096);
  const engine = createEngine({
    ...parseRulestring('B3/S23:T4096,4096'),
    pattern,
    generation: 0n,
  });
  const width = 1920;
  const height = 1080;
  const samples = new Uint8Array(width * height);
  const draw = (shift: number): void =>
    engine.rasterise({ x: pattern.x, y: pattern.y, shift, width, height }, samples.fill(0));
  const count = (): bigint => {
    // An edit makes the engine forget its last count.
    engine.write([]);
    return engine.population();
  };
  const time = (what: string, work: () => unknown, atMost?: number): void => {
    const target = atMost === undefined ? undefined : { atMost };
    bench.report.figure(`${name}: ${what}`, bestCpuMs(bench, work, 40), ' ms', target);
  };
  const bits = (8 * engine.memoryBytes()) / 4096 ** 2;
  bench.report.figure(`${name}: engine memory for a cell`, bits, ' bits', { atMost: 3 });
  time('population', count, 0.3);
  time(`${width} × ${height} cells`, () => draw(0));
  time('the whole board, 8 × 8 to a sample', () => draw(3), 2);
  time('snapshot', () => engine.snapshot(), 10);
  time('restore', () => engine.restore(pattern, 0n));
  time('a quarter turn', () => transformPattern(pattern, 'rotate-right'));
}

export const reading: Section = { title: 'Reading a bounded board', run: measureReading };
