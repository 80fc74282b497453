import * as support from '../kernel/support';
import { drawn } from '../patterns/testing/cells';
import { parseRulestring } from '../rules/rulestring';
import { createEngine } from './create-engine';
import type { EngineChoice } from './engine';

const hasSimd = jest.spyOn(support, 'hasSimd');

const create = (edges: string, choice?: EngineChoice) =>
  createEngine(
    { ...parseRulestring(`B3/S23${edges}`), pattern: drawn(['xxx']), generation: 7n },
    { choice },
  );

beforeEach(() => hasSimd.mockReturnValue(true));

it.each([
  [':T10,10', undefined, 'grid'],
  [':T0,10', undefined, 'tiles'],
  ['', undefined, 'tiles'],
  ['', 'hashlife', 'hashlife'],
  [':K10*,10', 'reference', 'reference'],
] as const)('runs "%s" with the choice %s on %s', (edges, choice, name) => {
  const engine = create(edges, choice);
  expect([engine.name, `${engine.generation}`, `${engine.population()}`]).toEqual([name, '7', '3']);
});

it.each([
  [':T10,10', 'hashlife', 'a finite board. Choose auto, grid or reference.'],
  [':P0,10', 'hashlife', 'a board with one infinite side. Choose auto, tiles or reference.'],
  ['', 'grid', 'the unbounded plane. Choose auto, tiles, hashlife or reference.'],
] as const)('refuses "%s" on %s, and says which engines can run it', (edges, choice, message) => {
  expect(() => create(edges, choice)).toThrow(`The ${choice} engine cannot run ${message}`);
});

it('has only the reference engine without SIMD', () => {
  hasSimd.mockReturnValue(false);
  expect(create('').name).toBe('reference');
  expect(() => create('', 'tiles')).toThrow('needs WebAssembly SIMD');
});
