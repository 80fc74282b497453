import type { FunctionBody, Local } from '../../kernel/assembler';
import { atomic, i32, select, type Code } from '../../kernel/instructions';
import { forEach, own } from './emit-basics';
import { BRANCH, CLAIMED, LENT, UNKNOWN, WALKER } from './layout';

/*
 * Two walkers share a jump by loans. One that has nothing to do shows a wish, and the other lends it
 * half of its next large batch. Neighbouring branches overlap, so each walker also claims those that
 * it begins on, and the other waits for them. Nothing is handed back: a walker finds the results in
 * the nodes, and works out for itself any that do not come. So neither depends on the other.
 */

/** What repays a loan. The base cases under it are more than a batch holds, so a loan always opens a frame. */
const SMALLEST_LOAN = { branches: 8, baseCases: 2048 };

/** About a microsecond. After that, a walker looks whether the results that it waits for have come. */
const LOOKS_FOR_LOAN = 2000;

function copy(body: FunctionBody, from: Code, bytes: Code, to: Code): void {
  const distance = body.local('i32', i32.sub(to, from));
  forEach(body, from, i32.add(from, bytes), 4, (at) =>
    body.emit(i32.store(i32.add(at, distance), i32.load(at))),
  );
}

/** Keeps the branches that nobody has begun on, and claims them. */
export function emitClaim(body: FunctionBody, first: Code, end: Local): void {
  const kept = body.local('i32', first);
  forEach(body, first, end, 4, (at) => {
    const node = body.local('i32', i32.load(at));
    body.when(i32.eq(i32.load(node, BRANCH.result), UNKNOWN), () => {
      body.emit([i32.store(node, CLAIMED, BRANCH.result), i32.store(kept, node)]);
      body.increase(kept, 4);
    });
  });
  body.set(end, kept);
}

/** Lends the later half of a batch, if the partner wishes for that. `height` counts from the base case. */
export function emitLend(
  body: FunctionBody,
  first: Code,
  end: Local,
  level: Code,
  height: Code,
): void {
  const branches = body.local('i32', i32.shr(i32.sub(end, first), 2));
  const baseCases = i32.shl(branches, i32.shl(select(i32.lt(height, 8), height, 8), 1));
  const isLarge = i32.and(
    i32.lt(SMALLEST_LOAN.branches - 1, branches),
    i32.lt(SMALLEST_LOAN.baseCases - 1, baseCases),
  );
  const partner = body.local('i32', own.load('partner'));
  const wish = body.local('i32', 0);
  body.when(isLarge, () => body.set(wish, atomic.load(partner, WALKER.wish)));
  body.when(i32.and(i32.lt(i32.sub(level, 1), wish), i32.ne(wish, LENT)), () => {
    const bytes = body.local('i32', i32.shl(i32.shr(branches, 1), 2));
    const middle = body.local('i32', i32.sub(end, bytes));
    copy(body, middle, bytes, own.address(WALKER.loan));
    body.emit([own.store('loanLevel', level), own.store('loanBytes', bytes)]);
    const isTaken = i32.eq(atomic.compareExchange(partner, wish, LENT, WALKER.wish), wish);
    body.set(end, select(isTaken, middle, end));
  });
}

/** Waits a moment for branches of `level` or lower. Any are put from `end` on, and set both variables. */
export function emitBorrow(body: FunctionBody, end: Local, level: Local): void {
  const wish = own.address(WALKER.wish);
  const looks = body.local('i32', LOOKS_FOR_LOAN);
  body.emit(atomic.store(wish, level));
  body.repeat(() => {
    body.increase(looks, -1);
    return select(i32.eq(atomic.load(wish), level), looks, 0);
  });
  body.when(i32.ne(atomic.compareExchange(wish, level, 0), level), () => {
    const partner = body.local('i32', own.load('partner'));
    const bytes = body.local('i32', i32.load(partner, WALKER.loanBytes));
    copy(body, i32.add(partner, WALKER.loan), bytes, end);
    body.increase(end, bytes);
    body.set(level, i32.load(partner, WALKER.loanLevel));
    body.emit(atomic.store(wish, 0));
  });
}
