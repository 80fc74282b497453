import { min } from '../../common/integers';
import type { Engine } from '../../engines/engine';
import { SteppingEngine } from '../../engines/stepping-engine';
import { KernelMemory } from '../../kernel/kernel-memory';
import type { RuleProgram } from '../../kernel/rule-program';
import { EVERYWHERE } from '../../kernel/tile-source';
import type { Cell, Rect } from '../../patterns/geometry';
import { withCells } from '../../patterns/operations';
import { boundsOf, EMPTY, type Pattern } from '../../patterns/pattern';
import { boardRect, isFiniteBoard } from '../../rules/edges';
import type { LtlRule } from '../../rules/rule';
import type { RuleAndEdges } from '../../rules/rulestring';
import type { ThreadPool } from '../../threads/thread-pool';
import { LtlCells } from './ltl-cells';
import { ltlProgram, type LtlKernel } from './ltl-kernel';
import { LtlStepper } from './ltl-stepper';

/** Larger than Life, at a byte for each cell. On the plane it keeps a window that follows the pattern. */
export class LtlEngine extends SteppingEngine implements Engine {
  readonly name = 'ltl';
  protected readonly program: RuleProgram;
  protected readonly memory: KernelMemory<LtlKernel>;
  protected readonly cells: LtlCells;
  protected readonly stepper: LtlStepper;
  /** Null on the plane. */
  private readonly board: Rect | null;
  private readonly range: bigint;
  /** At least this many empty cells lie between the pattern and each side of the window. */
  private room = 0n;
  private target = 0n;

  constructor({ rule, edges }: RuleAndEdges<LtlRule>, maxBytes: number, pool?: ThreadPool) {
    super();
    this.board = isFiniteBoard(edges) ? boardRect(edges) : null;
    this.range = BigInt(rule.range);
    this.program = ltlProgram(rule);
    this.memory = new KernelMemory(this.program, maxBytes, pool);
    this.cells = new LtlCells(this.memory, rule, edges.kind === 'torus');
    this.stepper = new LtlStepper(this.cells, rule, () => this.makeRoom(), pool);
    this.load(EMPTY);
  }

  override advance(target: bigint, budgetMs: number): boolean {
    if (target !== this.target) this.stepper.expect(Number(target - this.generation));
    this.target = target;
    return super.advance(target, budgetMs);
  }

  population(): bigint {
    let count = 0;
    this.memory.enter();
    this.cells.forEachTile(
      EVERYWHERE,
      (_column, _row, tile) => (count += this.memory.kernel.count(tile)),
    );
    return BigInt(count);
  }

  stateAt(x: bigint, y: bigint): number {
    const address = this.cells.addressOf({ x, y });
    this.memory.enter();
    return address === null ? 0 : this.memory.bytes[address];
  }

  write(cells: readonly Cell[]): void {
    const addresses = cells.map((cell) => this.cells.addressOf(cell));
    if (addresses.includes(null)) return this.load(withCells(this.snapshot(), cells));
    this.memory.enterToWrite();
    cells.forEach(({ state }, at) => (this.memory.bytes[addresses[at] as number] = state));
    this.room = 0n;
    this.stepper.restart();
  }

  restore(pattern: Pattern, generation: bigint): void {
    this.load(pattern);
    this.generation = generation;
  }

  memoryBytes(): number {
    return this.memory.size;
  }

  private load(pattern: Pattern): void {
    this.cells.load(
      this.board ??
        this.windowAround(boundsOf(pattern) ?? { ...pattern, width: 1n, height: 1n }, pattern),
      pattern,
    );
    this.room = 0n;
    this.stepper.restart();
  }

  /** It starts on the pattern's own grid of tiles, which saves shifting their cells. */
  private windowAround(bounds: Rect, tiles: Pick<Rect, 'x' | 'y'>): Rect {
    const along = (start: bigint, size: bigint, grid: bigint): bigint[] => {
      const room = this.range + min(3n * this.range, 48n) + size / 16n;
      const first = start - room - ((start - room - grid) & 63n);
      return [first, start + size + room - first];
    };
    const [x, width] = along(bounds.x, bounds.width, tiles.x);
    const [y, height] = along(bounds.y, bounds.height, tiles.y);
    return { x, y, width, height };
  }

  /** A pattern grows by its range at most, so its bounds need a look only now and then. */
  private makeRoom(): void {
    if (this.board) return;
    const bounds = this.room < this.range && this.bounds();
    if (bounds) {
      const window = this.cells.origin;
      const wanted = this.windowAround(bounds, window);
      const isWasteful = window.width * window.height > 3n * wanted.width * wanted.height;
      if (this.roomAround(bounds) < this.range || isWasteful) {
        this.cells.load(wanted, this.snapshot());
        this.stepper.restart();
      }
      this.room = this.roomAround(bounds);
    }
    this.room -= this.range;
  }

  private roomAround({ x, y, width, height }: Rect): bigint {
    const window = this.cells.origin;
    const left = x - window.x;
    const top = y - window.y;
    return [left, top, window.width - width - left, window.height - height - top].reduce(min);
  }
}
