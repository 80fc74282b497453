import type { Command } from 'commander';
import { study } from '../../api/board';
import { identify, type Identification } from '../../life/analysis/identify';
import type { Start } from '../../life/analysis/results';
import { isUnbounded } from '../../life/rules/edges';
import { analysisCommand, tableOf, type AnalysisOptions } from '../analysis';
import { openBoard } from '../open-board';
import { printJson, printLines, showing } from '../terminal';

export function addIdentify(program: Command): void {
  const description = 'say what a pattern is, such as an oscillator or a gun, and what it becomes';
  analysisCommand(program, 'identify', description).action(run);
}

async function run(file: string, options: AnalysisOptions): Promise<void> {
  const board = await openBoard(file, options);
  const { maxGenerations } = options;
  if (options.json) {
    printJson(await showing('Identifying', (work) => board.identify({ ...work, maxGenerations })));
    return;
  }
  const lines = await showing('Identifying', (work) =>
    study(board, work, function* (universe, maxBytes) {
      const found = yield* identify(universe, maxGenerations, maxBytes);
      return report(found, isUnbounded(universe.edges));
    }),
  );
  printLines(lines);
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
