import type { Call, FunctionBody } from '../../kernel/assembler';
import {
  everyByte,
  i32,
  i64x2,
  i8x16,
  select,
  ZERO_VECTOR,
  type Code,
  type Operand,
} from '../../kernel/instructions';
import { LANES, store16, swizzle, widen, type Width } from '../../kernel/lanes';
import { upTo } from '../../kernel/tile-tools';
import { reachAt } from '../../rules/ltl';
import type { LtlRule } from '../../rules/rule';
import { forEachVector, loadColumns, storeColumns, type Columns } from './columns';
import { marginFor, shape } from './layout';

/** The change of the counts of 16 cells, in lanes of `TermWriter.width`. */
export type Change = (x: Columns) => Code[];

/** The row in hand. */
export interface RowPlace {
  /** The address of the row so many further down. Above the band's reach, rows are empty. */
  rowAt(dy: Operand): Code;
  /** 0 and 1 by turns. */
  readonly parity: Code;
  /** The address of four rows of terms, which are all 0 where the band starts. */
  readonly terms: Code;
}

/**
 * Emits how the counts change from one row to the next: the lower rim of each neighbourhood comes
 * in, and the upper rim of the one above goes out. A square's and a diamond's rims are straight, so
 * running sums give them at a cost that does not grow with the range.
 */
export class TermWriter {
  readonly width: Width;

  constructor(
    private readonly body: FunctionBody,
    private readonly rule: LtlRule,
  ) {
    this.width = 2 * rule.range + 1 < 128 ? 1 : 2;
  }

  /** `addColumns` is the function that `defineColumns` has filled. */
  write(place: RowPlace, addColumns: Call): Change {
    if (this.rule.neighbourhood === 'moore') return this.square(place);
    return this.rule.neighbourhood === 'circular'
      ? this.circle(place, addColumns)
      : this.diamond(place);
  }

  /** Adds to the terms two columns of a circle, `dx` to either side. For 0 they are one. */
  defineColumns(terms: Code, entering: Code, leaving: Code, dx: Code): void {
    const both = (row: Code): Code[] => [
      this.keep(i32.add(row, dx)),
      this.keep(select(dx, i32.sub(row, dx), shape('emptyRow'))),
    ];
    const plus = both(entering);
    const minus = both(leaving);
    forEachVector(this.body, shape('width'), (x) =>
      this.store(terms, x, this.add(this.load(terms, x), this.difference(x, plus, minus))),
    );
  }

  private square({ rowAt, terms }: RowPlace): Change {
    const { body, width } = this;
    const { range } = this.rule;
    const margin = marginFor(range);
    const [entering, leaving] = [range, -range - 1].map((dy) =>
      this.keep(i32.sub(rowAt(dy), margin)),
    );
    const carry = body.local('v128', ZERO_VECTOR);
    const { add, sub } = LANES[width];
    const lastOf = (half: number, at: number): number => 8 * half + 8 - width + (at % width);
    forEachVector(body, i32.add(shape('width'), 2 * margin), (x) => {
      const sums = this.difference(x, [entering], [leaving]).map((vector) => {
        const sum = body.local('v128', vector);
        for (let bits = 8 * width; bits < 64; bits *= 2)
          body.set(sum, add(sum, i64x2.shl(sum, bits)));
        body.set(
          sum,
          add(
            sum,
            swizzle(
              sum,
              upTo(16).map((at) => (at < 8 ? 128 : lastOf(0, at))),
            ),
          ),
        );
        body.set(sum, add(sum, carry));
        body.set(
          carry,
          swizzle(
            sum,
            upTo(16).map((at) => lastOf(1, at)),
          ),
        );
        return sum;
      });
      this.store(terms, x, sums);
    });
    return (x) => {
      const before = this.load(terms, x, margin - range - 1);
      return this.load(terms, x, margin + range).map((sum, at) => sub(sum, before[at]));
    };
  }

  /** Each of the two sums has the sides that slope one way, and follows from a diagonal neighbour's. */
  private diamond(place: RowPlace): Change {
    const { body, width } = this;
    const { range: r } = this.rule;
    const rowOf = (number: Code): Code =>
      this.keep(
        i32.add(i32.add(place.terms, 16), i32.mul(number, i32.mul(shape('stride'), width))),
      );
    const cell = (dx: number, dy: number): Code => this.keep(i32.add(place.rowAt(dy), dx));
    const slopes = [
      { lean: -1, plus: [cell(0, r), cell(0, -r - 1)], minus: [cell(-r - 1, -1), cell(r, -1)] },
      { lean: 1, plus: [cell(1, r - 1), cell(1, -r - 2)], minus: [cell(r + 1, -1), cell(-r, -1)] },
    ];
    const [falling, rising] = slopes.map(({ lean, plus, minus }, at) => {
      const now = rowOf(i32.add(place.parity, 2 * at));
      const before = this.keep(i32.add(rowOf(i32.sub(2 * at + 1, place.parity)), lean * width));
      forEachVector(body, shape('width'), (x) =>
        this.store(now, x, this.add(this.load(before, x), this.difference(x, plus, minus))),
      );
      this.sumAtEnd(place, now, lean);
      return now;
    });
    return (x) => this.add(this.load(falling, x), this.load(rising, x));
  }

  /** The cell at one end of the row has no diagonal neighbour, so its sum is taken cell by cell. */
  private sumAtEnd({ rowAt }: RowPlace, sums: Code, lean: number): void {
    const { body } = this;
    const { range } = this.rule;
    const x = body.local('i32', lean < 0 ? 0 : i32.sub(shape('width'), 1));
    const k = body.local('i32', 0);
    const sum = body.local('i32', 0);
    const liveAt = (dx: Code, dy: Code, withMiddle: boolean): Code => {
      const isLive = i32.eq(i32.load8(i32.add(rowAt(dy), i32.add(x, dx))), 1);
      return withMiddle ? isLive : i32.and(isLive, i32.ne(k, 0));
    };
    body.times(range + 1, () => {
      const entering = liveAt(i32.mul(k, lean), i32.sub(range, k), lean < 0);
      const leaving = liveAt(i32.mul(k, -lean), i32.sub(k, range + 1), lean > 0);
      body.increase(sum, i32.sub(entering, leaving));
      body.increase(k, 1);
    });
    body.emit(
      (this.width === 1 ? i32.store8 : store16)(i32.add(sums, i32.mul(x, this.width)), sum),
    );
  }

  private circle({ rowAt, terms }: RowPlace, addColumns: Call): Change {
    forEachVector(this.body, shape('width'), (x) =>
      this.store(
        terms,
        x,
        upTo(this.width).map(() => ZERO_VECTOR),
      ),
    );
    for (const dx of upTo(this.rule.range + 1)) {
      const reach = reachAt(this.rule, dx);
      this.body.emit(addColumns(terms, rowAt(reach), rowAt(-reach - 1), dx));
    }
    return (x) => this.load(terms, x);
  }

  /** The live cells in some rows, less those in others. */
  private difference(x: Columns, plus: Code[], minus: Code[]): Code[] {
    const isMultiState = this.rule.states > 2;
    const sum = (rows: Code[]): Code =>
      rows
        .flatMap((row) => loadColumns(row, x))
        .map((cells) => (isMultiState ? i8x16.eq(cells, everyByte(1)) : cells))
        .reduce((a, b) => i8x16.add(a, b));
    // A comparison gives −1 for true.
    const [a, b] = isMultiState ? [minus, plus] : [plus, minus];
    return widen([this.body.local('v128', LANES[1].sub(sum(a), sum(b)))], 1, this.width);
  }

  private keep(address: Code): Code {
    return this.body.local('i32', address);
  }

  private add(a: Code[], b: Code[]): Code[] {
    return a.map((vector, at) => LANES[this.width].add(vector, b[at]));
  }

  private load(row: Code, { x, plus }: Columns, dx = 0): Code[] {
    return loadColumns(row, { x, plus: plus + dx }, this.width);
  }

  private store(row: Code, x: Columns, vectors: Code[]): void {
    this.body.emit(storeColumns(row, x, vectors));
  }
}
