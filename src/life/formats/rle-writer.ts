import { countBits } from '../common/integers';
import { minus, plus, type SafeInt } from '../common/safe-int';
import type { Task } from '../common/task';
import { ORIGIN } from '../patterns/geometry';
import { boundsOf, fold } from '../patterns/pattern';
import { eachRun } from '../patterns/runs';
import { occupied, PLANE_WORDS, type Tile } from '../patterns/tile';
import type { PatternInfo, Universe } from '../patterns/universe';
import { isUnbounded } from '../rules/edges';
import { ruleFileOf } from '../rules/rule';
import { formatRulestring } from '../rules/rulestring';
import { commentLines, HASH_MARKERS } from './comments';
import type { PatternWriter } from './format';
import type { Output } from './writing/output';

const LINE_LENGTH = 70;
const MAX_CELLS_VISITED = 2 ** 32;
const TWO_STATE_TOKENS = ['b', 'o'];
const MULTI_STATE_TOKENS = Array.from({ length: 256 }, (_, state) => {
  if (state === 0) return '.';
  const capital = String.fromCharCode(65 + ((state - 1) % 24));
  return state <= 24 ? capital : 'pqrstuvwxy'[Math.floor((state - 1) / 24) - 1] + capital;
});

export const rleWriter: PatternWriter = { title: 'RLE', lacks: [], estimateBytes, write };

function* write(universe: Universe, info: PatternInfo, output: Output): Task<void> {
  const { pattern, generation, rule, edges } = universe;
  const box = boundsOf(pattern) ?? { ...ORIGIN, width: 0n, height: 0n };
  if (box.x || box.y || generation || !isUnbounded(edges)) {
    output.lines([`#CXRLE Pos=${box.x},${box.y}${generation ? ` Gen=${generation}` : ''}`]);
  }
  output.lines(commentLines(info, HASH_MARKERS));
  output.lines([`x = ${box.width}, y = ${box.height}, rule = ${formatRulestring(universe)}`]);
  const body = new Body(output, rule.states > 2 ? MULTI_STATE_TOKENS : TWO_STATE_TOKENS);
  yield* eachRun(pattern, box, (x, y, state, length) => body.add(x, y, state, length));
  body.end();
  const ruleFile = ruleFileOf(rule);
  if (ruleFile) output.lines(['', ruleFile.trimEnd()]);
}

/** Joins runs that touch, and breaks lines between items. */
class Body {
  /** Just after the pending run. */
  private x: SafeInt = 0;
  private y: SafeInt = 0;
  private pendingState = 0;
  private pendingLength = 0;
  private column = 0;

  constructor(
    private readonly output: Output,
    private readonly tokens: readonly string[],
  ) {}

  add(x: SafeInt, y: SafeInt, state: number, length: number): void {
    if (x !== this.x || y !== this.y || state !== this.pendingState) {
      this.flush();
      if (y !== this.y) {
        this.item(minus(y, this.y), '$');
        [this.x, this.y] = [0, y];
      }
      if (x !== this.x) this.item(minus(x, this.x), this.tokens[0]);
      this.pendingState = state;
    }
    this.pendingLength += length;
    this.x = plus(x, length);
  }

  end(): void {
    this.flush();
    this.item(1, '!');
    this.output.ascii('\n');
  }

  private flush(): void {
    if (this.pendingLength > 0) this.item(this.pendingLength, this.tokens[this.pendingState]);
    this.pendingLength = 0;
  }

  private item(count: SafeInt, token: string): void {
    const digits = count === 1 ? '' : String(count);
    const length = digits.length + token.length;
    if (this.column > 0 && this.column + length > LINE_LENGTH) {
      this.output.ascii('\n');
      this.column = 0;
    }
    this.output.ascii(digits);
    this.output.ascii(token);
    this.column += length;
  }
}

function estimateBytes({ pattern, rule }: Universe): number {
  const box = boundsOf(pattern);
  if (!pattern.root || !box) return 0;
  const digits = String(box.width).length;
  const tokenBytes = rule.states > 25 ? 2 : 1;
  const cells = fold(
    pattern.root,
    ({ tile }) => tileBytes(tile, tokenBytes, digits),
    ({ quarters }, bytesOf) => quarters.reduce((sum, part) => sum + (part ? bytesOf(part) : 0), 0),
  );
  // Solid areas take next to no bytes, but each of their cells must still be visited.
  if (pattern.root.population > MAX_CELLS_VISITED) return Infinity;
  const rows = Math.min(Number(box.height), Number(pattern.root.population));
  const skippedRows = String(box.height / BigInt(rows)).length;
  return (cells + rows * (1 + skippedRows + digits)) * (1 + 1 / LINE_LENGTH);
}

/** A token for each change of state, digits where it lasts, and a long count for a wide gap. */
function tileBytes(tile: Tile, tokenBytes: number, gapDigits: number): number {
  let bytes = 0;
  for (let word = 0; word < PLANE_WORDS; word++) {
    let changes = 0;
    for (let at = word; at < tile.length; at += PLANE_WORDS) {
      const before = word & 1 ? tile[at - 1] >>> 31 : tile[at] & 1;
      changes |= tile[at] ^ ((tile[at] << 1) | before);
    }
    let changesSoon = changes >>> 1;
    bytes += tokenBytes * countBits(changes) + countBits(changes & ~changesSoon);
    for (let reach = 1; reach < 8; reach *= 2) changesSoon |= changesSoon >>> reach;
    bytes += countBits(changes & ~changesSoon);
    const cells = countBits(occupied(tile, word));
    if (cells > 0 && cells < 5) bytes += gapDigits;
  }
  return bytes;
}
