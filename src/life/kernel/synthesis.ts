import { countBits } from '../common/integers';
import { combineTables, type Network, type TruthTable } from './network';

/**
 * A wire, or its complement if negative (`~wire`). Complements cost nothing: an AND of two literals
 * is always one `and`, `andNot` or `or`. All those keep empty space empty, as every stored table
 * does, so a finished circuit never ends in a complement.
 */
type Literal = number;

const and = (a: TruthTable, b: TruthTable): TruthTable => combineTables('and', a, b);
const or = (a: TruthTable, b: TruthTable): TruthTable => combineTables('or', a, b);
const without = (a: TruthTable, b: TruthTable): TruthTable => combineTables('andNot', a, b);

function countShared(a: TruthTable, b: TruthTable): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) count += countBits(a[at] & b[at]);
  return count;
}

const size = (cases: TruthTable): number => countShared(cases, cases);

/** The bits it takes to say which of some cases are on. Easy sets of cases need few. */
function entropy(on: number, off: number): number {
  return on && off ? on * Math.log2(1 + off / on) + off * Math.log2(1 + on / off) : 0;
}

/**
 * One greedy, randomised attempt at a small circuit: a decision diagram with don't-cares, which
 * reuses any wire that happens to fit. The caller keeps the best of many.
 */
export class Synthesis {
  /** Counts the wires examined, so that a search can stop after a fixed amount of work. */
  effort = 0;
  /** How far this attempt strays from the greedy choice. */
  private readonly noise: number;

  constructor(
    private readonly network: Network,
    /** The wires that may be used. Together they must tell each on case from each off case. */
    private readonly wires: number[],
    private readonly random: () => number,
  ) {
    this.noise = random() ** 2;
  }

  /** A literal that is 1 in the `on` cases and 0 in the `off` cases. Neither set is empty. */
  build(on: TruthTable, off: TruthTable): Literal {
    this.effort += this.wires.length;
    const necessary = this.covering(on);
    const sufficient = this.covering(off);
    const ready = necessary.find((literal) => sufficient.includes(~literal));
    if (ready !== undefined) return ready;
    const conjunction = this.pairExcluding(necessary, off);
    if (conjunction !== undefined) return conjunction;
    const complement = this.pairExcluding(sufficient, on);
    if (complement !== undefined) return ~complement;
    return this.differingPair(on, off) ?? this.split(this.chooseSplit(on, off), on, off);
  }

  /** The literals that are 1 in all the cases. */
  private covering(cases: TruthTable): Literal[] {
    const literals: Literal[] = [];
    for (const wire of this.wires) {
      const table = this.network.tables[wire];
      let ones = 0;
      let zeros = 0;
      for (let at = 0; at < cases.length && !(ones && zeros); at++) {
        ones |= cases[at] & table[at];
        zeros |= cases[at] & ~table[at];
      }
      if (!zeros) literals.push(wire);
      else if (!ones) literals.push(~wire);
    }
    return literals;
  }

  /** The AND of two of the literals, if that is 0 in all the cases. */
  private pairExcluding(literals: Literal[], cases: TruthTable): Literal | undefined {
    const left = literals.map((literal) => this.where(literal, cases));
    for (let first = 1; first < literals.length; first++) {
      for (let second = 0; second < first; second++) {
        let at = 0;
        while (at < cases.length && !(left[first][at] & left[second][at])) at++;
        if (at === cases.length) return this.and(literals[first], literals[second]);
      }
    }
    return undefined;
  }

  /** The XOR of two wires, if one fits. A hash that is linear under XOR finds the partner. */
  private differingPair(on: TruthTable, off: TruthTable): Literal | undefined {
    const care = or(on, off);
    const hash = (table: TruthTable): number => {
      let sum = 0;
      for (let at = 0; at < care.length; at++)
        sum = (sum << 7) ^ (sum >>> 25) ^ (table[at] & care[at]);
      return sum;
    };
    const onHash = hash(on);
    const offHash = hash(off);
    const seen = new Map<number, Literal>();
    for (const wire of this.wires) {
      const own = hash(this.network.tables[wire]);
      const partner = seen.get(own);
      if (partner !== undefined) {
        const wrong = this.mistakes(wire, on, off);
        const fixed = this.where(partner, care);
        if (wrong.every((word, at) => word === fixed[at])) return this.xor(wire, partner);
      }
      seen.set(own ^ onHash, wire).set(own ^ offHash, ~wire);
    }
    return undefined;
  }

  private chooseSplit(on: TruthTable, off: TruthTable): Literal {
    const onCount = size(on);
    const offCount = size(off);
    let best = 0;
    let bestCost = Infinity;
    for (const wire of this.wires) {
      const table = this.network.tables[wire];
      const onHere = countShared(on, table);
      const offHere = countShared(off, table);
      if (onHere + offHere === 0 || onHere + offHere === onCount + offCount) continue;
      const here = entropy(onHere, offHere);
      const there = entropy(onCount - onHere, offCount - offHere);
      const cost = (here + there + 1) * (1 + this.random() * this.noise);
      if (cost >= bestCost) continue;
      bestCost = cost;
      best = there === 0 || (here > 0 && this.random() < 0.5) ? wire : ~wire;
    }
    return best;
  }

  /** Solves the cases where `select` is 0, and then mends those where it is 1. */
  private split(select: Literal, on: TruthTable, off: TruthTable): Literal {
    const onHere = this.where(select, on);
    const offHere = this.where(select, off);
    const onThere = without(on, onHere);
    const offThere = without(off, offHere);
    if (!size(onThere)) return this.within(select, onHere, offHere);
    if (!size(offThere)) return ~this.within(select, offHere, onHere);

    const rest = this.build(onThere, offThere);
    const missed = this.where(~rest, onHere);
    const excess = this.where(rest, offHere);
    const wrong = or(missed, excess);
    if (!size(wrong)) return rest;
    if (!size(excess)) return ~this.and(~rest, ~this.within(select, missed, offHere));
    if (!size(missed)) return this.and(rest, ~this.within(select, excess, onHere));
    const right = without(or(onHere, offHere), wrong);
    // Starting afresh takes one gate more than mending, but may leave an easier task.
    if (entropy(size(wrong), size(right)) <= 1.2 * entropy(size(onHere), size(offHere)) + 4) {
      return this.xor(rest, this.within(select, wrong, right));
    }
    return ~this.and(~this.and(rest, ~select), ~this.within(select, onHere, offHere));
  }

  /** Like `build`, but also 0 wherever `select` is. */
  private within(select: Literal, on: TruthTable, off: TruthTable): Literal {
    return size(off) ? this.and(select, this.build(on, off)) : select;
  }

  private mistakes(literal: Literal, on: TruthTable, off: TruthTable): TruthTable {
    return or(this.where(~literal, on), this.where(literal, off));
  }

  /** The cases in which a literal is 1. */
  private where(literal: Literal, cases: TruthTable): TruthTable {
    const { tables } = this.network;
    return literal < 0 ? without(cases, tables[~literal]) : and(cases, tables[literal]);
  }

  private and(a: Literal, b: Literal): Literal {
    const { gate } = this.network;
    if (a < 0 && b < 0) return ~this.offer(gate('or', ~a, ~b));
    if (a >= 0 && b >= 0) return this.offer(gate('and', a, b));
    return this.offer(gate('andNot', Math.max(a, b), ~Math.min(a, b)));
  }

  private xor(a: Literal, b: Literal): Literal {
    const wire = this.offer(this.network.gate('xor', a < 0 ? ~a : a, b < 0 ? ~b : b));
    return a < 0 === b < 0 ? wire : ~wire;
  }

  private offer(wire: number): number {
    this.wires.push(wire);
    return wire;
  }
}
