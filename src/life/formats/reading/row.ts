import { plus, type SafeInt } from '../../common/safe-int';
import type { Task } from '../../common/task';
import type { PatternBuilder } from '../../patterns/builder';
import { inParts } from '../text/text';

const IS_ALIVE = new Uint8Array(128);
for (const mark of '*oOxX') IS_ALIVE[mark.charCodeAt(0)] = 1;

/** Draws a row that has one character for each cell, or one in every `step` characters. */
export function drawRow(
  builder: PatternBuilder,
  row: string,
  { x, y, step }: { x: SafeInt; y: SafeInt; step: number },
): Task<void> | undefined {
  return inParts(Math.ceil(row.length / step), (from, to) => {
    for (let cell = from; cell < to; cell++) {
      const first = cell;
      while (cell < to && IS_ALIVE[row.charCodeAt(cell * step)] === 1) cell++;
      if (cell > first) builder.add(plus(x, first), y, 1, cell - first);
    }
  });
}
