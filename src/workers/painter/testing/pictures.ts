import { parseRulestring } from '../../../life/rules/rulestring';
import type { Picture } from '../../../life/view/picture';

export const SIDE = 20;

/** The whole of a small torus, with the live cells given as columns and rows. */
export function pictureOf(live: [number, number][], changes: Partial<Picture> = {}): Picture {
  const cells = new Uint8Array(SIDE * SIDE);
  for (const [column, row] of live) cells[row * SIDE + column] = 1;
  return {
    region: { x: -10n, y: -10n, shift: 0, width: SIDE, height: SIDE },
    ruleAndEdges: parseRulestring(`B3/S23:T${SIDE},${SIDE}`),
    cells,
    ...changes,
  };
}
