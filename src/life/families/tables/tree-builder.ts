import { LIMITS } from '../../common/limits';
import type { Task } from '../../common/task';
import { WorkBudget } from '../../common/work-budget';
import { LifeError } from '../../errors/life-error';
import type { DecisionTree, Offset } from '../../rules/rule';
import { ListStore } from './list-store';

/** Together these keep a refusal within a few seconds. */
const MAX_WORK = 120_000_000;
const MAX_OPEN_ENTRIES = 30_000_000;
const NODE_WORK = 150;
const DEMAND_WORK = 200;
const SET_WORK = 500;

/** What a transition still asks of the inputs that have not been read. */
interface Demand {
  /** A set of states for each of those inputs, by number. */
  readonly sets: readonly number[];
  readonly inAnyOrder: boolean;
  /** Any states will do. */
  readonly isMet: boolean;
  /** Pairs: a set that the next input may be in, and the demand that is left then. */
  moves?: number[];
}

/**
 * Turns transitions into a decision tree. A node stands for the transitions that the inputs so far
 * leave open, in their order, and is built once however it is reached. The symmetry `permute` is
 * never written out: such a transition just asks for its sets in any order.
 */
export class TreeBuilder {
  private readonly sets: (readonly number[])[] = [];
  /** For each set, a 1 at each of its states. */
  private readonly members: Uint8Array[] = [];
  private readonly setNumbers = new Map<string, number>();
  private readonly demands: Demand[] = [];
  private readonly demandNumbers = new Map<string, number>();
  /** For each state of the cell itself. An entry is a demand's number × 256 + a result. */
  private readonly open: number[][];
  private readonly nodes = new ListStore();
  private readonly openLists = new ListStore(MAX_OPEN_ENTRIES);
  private readonly built = new Map<number, number>();
  private readonly budget = new WorkBudget(MAX_WORK);
  private readonly lastSeen: number[] = [];
  private lists = 0;
  private transitions = 0;

  /** The first input is the cell itself. */
  constructor(
    private readonly states: number,
    private readonly inputs: readonly Offset[],
  ) {
    this.open = Array.from({ length: states }, () => []);
  }

  /** The number by which `add` knows a set of states. They ascend. */
  setOf(states: readonly number[]): number {
    const key = states.join();
    const known = this.setNumbers.get(key);
    if (known !== undefined) return known;
    const members = new Uint8Array(this.states);
    for (const state of states) members[state] = 1;
    this.members.push(members);
    this.setNumbers.set(key, this.sets.length);
    this.spend(SET_WORK);
    return this.sets.push(states) - 1;
  }

  /** The first transition that fits a cell decides. Where none does, the cell stays as it is. */
  add(own: number, neighbours: readonly number[], result: number, inAnyOrder = false): void {
    if (++this.transitions > LIMITS.ruleTransitions) throw new LifeError('rule-too-complex');
    const entry = this.demandOf(neighbours, inAnyOrder) * 256 + result;
    for (const state of this.sets[own]) this.open[state].push(entry);
    this.spend(4 * this.sets[own].length);
  }

  *build(): Task<DecisionTree> {
    const anything = this.setOf(this.open.map((_, state) => state));
    const always = this.demandOf(
      this.inputs.slice(1).map(() => anything),
      false,
    );
    const children: number[] = [];
    for (const [state, entries] of this.open.entries()) {
      children.push(yield* this.nodeFor([...entries, always * 256 + state]));
      yield state / this.states;
    }
    const root = this.nodes.add(children);
    return { inputs: this.inputs, nodes: this.nodes.values.slice(0, this.nodes.length), root };
  }

  private *nodeFor(entries: readonly number[]): Task<number> {
    const open = this.withoutHidden(entries);
    const key = this.openLists.add(open);
    const known = this.built.get(key);
    if (known !== undefined) return known;

    // Pairs: a set that the next input may be in, and the entry that is left then.
    const moves: number[] = [];
    for (const entry of open) {
      const own = this.movesOf(this.demands[entry >> 8]);
      for (let at = 0; at < own.length; at += 2)
        moves.push(own[at], own[at + 1] * 256 + (entry & 255));
      if (this.spend(own.length)) yield;
    }
    const isLast = this.demands[open[0] >> 8].sets.length === 1;
    const children = new Int32Array(this.states);
    const firstAlike = this.firstAlike(moves);
    for (let state = 0; state < this.states; state++) {
      if (firstAlike[state] < state) {
        children[state] = children[firstAlike[state]];
        continue;
      }
      const left: number[] = [];
      for (let at = 0; at < moves.length; at += 2) {
        if (this.members[moves[at]][state]) left.push(moves[at + 1]);
      }
      if (this.spend(moves.length)) yield;
      children[state] = isLast ? left[0] & 255 : yield* this.nodeFor(left);
    }
    const node = this.nodes.add(children);
    this.built.set(key, node);
    return node;
  }

  /** For each state, the lowest that is in just the same sets of some moves. Those lead to one node. */
  private firstAlike(moves: readonly number[]): Int32Array {
    const groups = new Int32Array(this.states);
    let count = 1;
    const seen = new Set<number>();
    for (let at = 0; at < moves.length; at += 2) {
      const states = this.sets[moves[at]];
      if (seen.has(moves[at]) || states.length === this.states) continue;
      seen.add(moves[at]);
      const parts = new Map<number, number>();
      for (const state of states) {
        if (!parts.has(groups[state])) parts.set(groups[state], count++);
        groups[state] = parts.get(groups[state]) as number;
      }
      this.spend(3 * states.length);
    }
    this.spend(NODE_WORK + 3 * this.states);
    return groups.map((group) => groups.indexOf(group));
  }

  /** Leaves out the entries that an earlier one always wins over. */
  private withoutHidden(entries: readonly number[]): number[] {
    const kept: number[] = [];
    this.lists++;
    for (const entry of entries) {
      if (this.lastSeen[entry >> 8] === this.lists) continue;
      this.lastSeen[entry >> 8] = this.lists;
      if (!this.demands[entry >> 8].isMet) {
        kept.push(entry);
        continue;
      }
      // Those just before it that give the same result add nothing.
      while (kept.length > 0 && ((kept[kept.length - 1] ^ entry) & 255) === 0) kept.pop();
      kept.push(entry);
      break;
    }
    this.budget.spent += entries.length + 20;
    return kept;
  }

  private movesOf(demand: Demand): number[] {
    const { sets, inAnyOrder } = demand;
    return (demand.moves ??= (inAnyOrder ? [...new Set(sets)] : [sets[0]]).flatMap((set) => [
      set,
      this.demandOf(sets.toSpliced(sets.indexOf(set), 1), inAnyOrder),
    ]));
  }

  private demandOf(given: readonly number[], inAnyOrder: boolean): number {
    const sets = inAnyOrder ? given.toSorted((a, b) => a - b) : given;
    // With one set for all inputs, the order makes no difference.
    const isLoose = inAnyOrder && sets[0] !== sets[sets.length - 1];
    const key = (isLoose ? '*' : '') + sets.join();
    let number = this.demandNumbers.get(key);
    if (number === undefined) {
      const isMet = sets.every((set) => this.sets[set].length === this.states);
      number = this.demands.push({ sets, inAnyOrder: isLoose, isMet }) - 1;
      this.demandNumbers.set(key, number);
      this.lastSeen.push(0);
    }
    this.budget.spent += DEMAND_WORK;
    return number;
  }

  private spend(work: number): boolean {
    const isDue = this.budget.spend(work);
    if (this.budget.exhausted) throw new LifeError('rule-too-complex');
    return isDue;
  }
}
