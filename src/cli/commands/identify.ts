import type { Command } from 'commander';
import { identify, type Identification } from '../../life/analysis/identify';
import type { Emitter, Start } from '../../life/analysis/results';
import { isUnbounded } from '../../life/rules/edges';
import {
  analysisCommand,
  jsonOfRow,
  loadSubject,
  tableOf,
  type AnalysisOptions,
} from '../analysis';
import { printJson, printLines, withProgress } from '../terminal';

export function addIdentify(program: Command): void {
  const description = 'say what a pattern is, such as an oscillator or a gun, and what it becomes';
  analysisCommand(program, 'identify', description).action(run);
}

async function run(file: string, options: AnalysisOptions): Promise<void> {
  const universe = await loadSubject(file, options);
  const task = identify(universe, options.maxGenerations, options.maxMemory);
  const found = withProgress('Identifying', task);
  if (options.json) printJson(jsonOf(found));
  else printLines(report(found, isUnbounded(universe.edges)));
}

function jsonOf(found: Identification): object {
  const { kind, period, dx, dy, settledAt, apgcode, name, speed, heat } = found;
  const { becomes } = found.start;
  const start = {
    ...jsonOfStart(found.start),
    apgcode: found.start.apgcode,
    becomes: becomes && jsonOfStart(becomes),
  };
  return { kind, period, dx, dy, settledAt, apgcode, name, speed, heat, start };
}

function jsonOfStart({ kind, period, dx, dy, speed, name, emits }: Start | Emitter): object {
  return { kind, period, dx, dy, speed, name, emits: emits.map(jsonOfRow) };
}

function report(found: Identification, onPlane: boolean): string[] {
  const { start, summary, name, heat, apgcode, period } = found;
  const fate = factLines({
    Name: period && name,
    Moves: moveOf(found),
    Heat: heat && String(Number(heat.toFixed(2))),
    apgcode,
  });
  // What stays as it is has nothing more to tell.
  if (summary === start.summary && apgcode === start.apgcode) return [summary, ...fate];
  const emitter = start.becomes ?? start;
  return [
    start.summary,
    ...factLines({
      Name: start.name,
      Becomes: start.becomes?.name,
      Moves: moveOf(emitter),
      apgcode: start.apgcode,
    }),
    ...(emitter.emits.length ? ['Each period emits:', ...tableOf(emitter.emits)] : []),
    '',
    onPlane ? summary : `On this board: ${summary}`,
    ...fate,
  ];
}

const moveOf = ({ speed, dx, dy }: Pick<Start, 'speed' | 'dx' | 'dy'>): string | null =>
  speed && `(${dx}, ${dy}) in a period`;

const factLines = (facts: Record<string, string | 0 | null | undefined>): string[] =>
  Object.entries(facts).flatMap(([label, value]) => (value ? `${label}:`.padEnd(9) + value : []));
