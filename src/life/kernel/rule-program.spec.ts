import { createEngine } from '../engines/create-engine';
import { expectSameUniverse } from '../engines/testing/compare';
import { soup } from '../engines/testing/runs';
import { parseRulestring } from '../rules/rulestring';
import { circuitFor } from './circuit';

afterEach(() => jest.restoreAllMocks());

it.each([
  ['grid', 'B34-c/S34-k:T40,40'],
  ['tiles', 'B2-a/S12'],
  ['hashlife', 'B368/S245'],
] as const)('the %s engine changes to a smaller circuit in a long run', (choice, rulestring) => {
  const universe = { ...parseRulestring(rulestring), pattern: soup(20), generation: 0n };
  const engines = [
    createEngine(universe, { choice }),
    createEngine(universe, { choice: 'reference' }),
  ] as const;
  const quick = circuitFor(universe.rule.table);
  const { Instance } = WebAssembly;
  const instances = jest
    .spyOn(WebAssembly, 'Instance')
    .mockImplementation((...parts) => new Instance(...parts));
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += 0.01));
  engines[0].advance(1n, Infinity);
  expect(circuitFor(universe.rule.table)).toBe(quick);
  const first = instances.mock.calls.length;
  for (let generation = 2n; instances.mock.calls.length === first; generation++) {
    // On this clock, each step has taken a long time.
    jest.mocked(performance.now).mockImplementationOnce(() => (now += 600) - 600);
    engines[0].advance(generation, Infinity);
    expect(generation).toBeLessThan(100);
  }
  expect(circuitFor(universe.rule.table).steps.length).toBeLessThan(quick.steps.length);
  const target = engines[0].generation + 10n;
  for (const engine of engines) engine.advance(target, Infinity);
  expectSameUniverse(...engines);
});
