import { census } from '../src/life/analysis/census';
import { identify } from '../src/life/analysis/identify';
import { formatCount } from '../src/life/common/integers';
import { finish } from '../src/life/common/task';
import { createEngine } from '../src/life/engines/create-engine';
import { advanceTo } from '../src/life/engines/engine';
import { library } from '../src/life/library/library';
import { readEntry } from '../src/life/library/read-entry';
import { combine, sameCells } from '../src/life/patterns/operations';
import { EMPTY } from '../src/life/patterns/pattern';
import { parseRulestring } from '../src/life/rules/rulestring';
import { bestCpuMs, soup } from './measure';
import type { Bench, Section } from './section';

const SETTLED_SOUP = 'census of settled soup(1024) on a torus';
const RAW_SOUP = 'census of soup(1024) on a torus, from the start';
const NEVER_SETTLING = ['gosper-glider-gun', 'puffer-train'];

export const analysis: Section = {
  title: 'Analysis',
  run(bench) {
    timeCensus(bench);
    for (const entry of library().filter(({ id }) => NEVER_SETTLING.includes(id))) {
      const row = `giving up on the ${entry.name}`;
      if (!bench.wants(row)) continue;
      const universe = finish(readEntry(entry));
      const ms = bestCpuMs(bench, () => {
        if (finish(identify(universe)).settledAt !== null)
          bench.report.fault(`The ${entry.name} settled.`);
      });
      bench.report.figure(row, ms, ' ms');
    }
  },
};

function timeCensus(bench: Bench): void {
  const wantsSettled = bench.wants(SETTLED_SOUP);
  const wantsRaw = bench.wants(RAW_SOUP);
  if (!wantsSettled && !wantsRaw) return;
  const { report } = bench;
  const start = { ...parseRulestring('B3/S23:T1024,1024'), pattern: soup(1024), generation: 0n };
  const { settledAt, objects, summary } = finish(census(start));
  if (settledAt === null) return report.fault(summary);
  const engine = createEngine(start);
  finish(advanceTo(engine, settledAt));
  const settled = { ...start, pattern: engine.snapshot(), generation: settledAt };
  const sum = objects.reduce((whole, { cells }) => combine(whole, cells, 'toggle'), EMPTY);
  if (!sameCells(sum, settled.pattern)) report.fault('The objects do not add up to the board.');

  report.note(`${summary} They have ${formatCount(engine.population())} cells.`);
  if (wantsSettled)
    report.figure(
      SETTLED_SOUP,
      bestCpuMs(bench, () => finish(census(settled))),
      ' ms',
      { atMost: 2000 },
    );
  if (wantsRaw)
    report.figure(
      RAW_SOUP,
      bestCpuMs(bench, () => finish(census(start))),
      ' ms',
    );
}
