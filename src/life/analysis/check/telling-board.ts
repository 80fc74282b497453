import type { Task } from '../../common/task';
import { randomSoup } from '../../patterns/soup';
import { stateAt } from '../../patterns/pattern';
import { nextPrinted, type Program } from './program';
import type { PrintedBoard } from './verdict';

const ATTEMPTS = 30;
const DENSITY = 0.4;

/**
 * A start from which as many of the programs as can be print different boards. It has the size of the student's,
 * which their program may depend on, unless that is too small to tell or too large to type.
 */
export function* findTellingBoard(
  programs: readonly Program[],
  like: PrintedBoard,
): Task<PrintedBoard | null> {
  const handy = [like.width, like.height].every((side) => side >= 5 && side <= 32);
  const { width, height } = handy ? like : { width: 8, height: 8 };
  const rect = { x: 0n, y: 0n, width: BigInt(width), height: BigInt(height) };
  let best: PrintedBoard | null = null;
  let most = 1;
  for (let seed = 0; seed < ATTEMPTS && most < programs.length; seed++) {
    const soup = yield* randomSoup(rect, seed, DENSITY);
    const cells = Uint8Array.from({ length: width * height }, (_, at) =>
      stateAt(soup, BigInt(at % width), BigInt(Math.floor(at / width))),
    );
    const outputs = new Set<string>();
    for (const program of programs) {
      outputs.add((yield* nextPrinted(program, { width, height, cells })).cells.join(''));
    }
    if (outputs.size <= most) continue;
    best = { width, height, cells };
    most = outputs.size;
  }
  return best;
}
